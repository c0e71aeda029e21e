# The build step of batchscope.cmd: fills .build\FLAVOUR, unless that is newer than every source.
param([string] $Flavour)

$root = Split-Path -Parent $PSScriptRoot
Set-Location -LiteralPath $root
$built = ".build\$Flavour"

function Test-Current {
  if (-not (Test-Path "$built\stamp")) { return $false }
  $stamp = (Get-Item "$built\stamp").LastWriteTimeUtc
  $sources = @(Get-Item pom.xml)
  $sources += Get-ChildItem 'agent\batchscope' -Recurse
  foreach ($module in 'renderer', 'scenes', 'inspector', 'app') {
    $sources += Get-Item "$module\pom.xml"
    $sources += Get-ChildItem "$module\src\main" -Recurse
  }
  return -not ($sources | Where-Object { $_.LastWriteTimeUtc -gt $stamp })
}

if (Test-Current) { exit 0 }

# One build at a time. The mutex is abandoned, and so free, when this process ends.
$lock = New-Object System.Threading.Mutex($false, 'BatchscopeBuild')
try { [void] $lock.WaitOne() } catch [System.Threading.AbandonedMutexException] { }
if (Test-Current) { exit 0 }

if (-not (Get-Command mvn -ErrorAction SilentlyContinue)) {
  Write-Output 'batchscope: mvn was not found. Install Maven 3.8 or later.'
  exit 2
}
Write-Output 'Building Batchscope...'
[void] (New-Item -Force -ItemType File .build\started)
if (Test-Path app\target\lib) { Remove-Item -Recurse -Force app\target\lib }
$options = @('-B', '-q', '-Dmaven.test.skip', '-pl', 'app', '-am')
if ($Flavour -eq 'driftfx') { $options += '-Pdriftfx' }
& mvn @options package
if ($LASTEXITCODE -ne 0) { exit 2 }

$ErrorActionPreference = 'Stop'
if (Test-Path $built) { Remove-Item -Recurse -Force $built }
[void] (New-Item -ItemType Directory "$built\lib", "$built\javafx")
Copy-Item app\target\batchscope-app.jar, app\target\lib\*.jar "$built\lib"
Move-Item "$built\lib\javafx-*.jar" "$built\javafx"
Move-Item .build\started "$built\stamp"
