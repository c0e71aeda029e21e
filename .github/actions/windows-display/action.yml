name: Windows display
description: Gives a Windows runner Mesa's software OpenGL, and a screen that the window fits. Set Java up first.

runs:
  using: composite
  steps:
    - shell: pwsh
      run: |
        C:\msys64\usr\bin\pacman.exe -Sy --noconfirm mingw-w64-ucrt-x86_64-mesa
        $mesa = 'C:\msys64\ucrt64\bin'
        # Windows looks beside the program before it takes its own OpenGL 1.1.
        Copy-Item "$mesa\opengl32.dll" "$env:JAVA_HOME\bin"
        Add-Content $env:GITHUB_PATH $mesa
        Add-Content $env:GITHUB_ENV 'GALLIUM_DRIVER=llvmpipe'
    - shell: powershell
      run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
