@echo off
rem Builds Batchscope if its sources changed, then runs it. --driftfx, given first, adds the DriftFX surface.
setlocal
set "BATCHSCOPE_ROOT=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

set "FLAVOUR=default"
set "DRIFTFX="
set ARGUMENTS=%*
if not "%~1"=="--driftfx" goto build
set "FLAVOUR=driftfx"
set DRIFTFX="@%BATCHSCOPE_ROOT%app\launch\driftfx.options" "@%BATCHSCOPE_ROOT%app\launch\driftfx-d3d.options"
set ARGUMENTS=%ARGUMENTS:*--driftfx=%

:build
powershell -NoProfile -ExecutionPolicy Bypass -File "%BATCHSCOPE_ROOT%scripts\build.ps1" %FLAVOUR% 1>&2
if errorlevel 1 exit /b 2

set "BUILT=%BATCHSCOPE_ROOT%.build\%FLAVOUR%"
set "FIRST=%~1"
set "COMMAND_OPTIONS="
for /f "usebackq" %%c in ("%BATCHSCOPE_ROOT%app\launch\commands.txt") do if "%%c"=="%FIRST%" set COMMAND_OPTIONS="@%BATCHSCOPE_ROOT%app\launch\command.options"
"%JAVA%" "@%BATCHSCOPE_ROOT%app\launch\jvm.options" %COMMAND_OPTIONS% -cp "%BUILT%\lib\*" ^
  --module-path "%BUILT%\javafx" "@%BATCHSCOPE_ROOT%app\launch\javafx.options" %DRIFTFX% ^
  %BATCHSCOPE_OPTS% batchscope.app.Main %ARGUMENTS%
exit /b %ERRORLEVEL%
