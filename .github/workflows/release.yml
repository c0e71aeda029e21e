name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  installers:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that the packages suit newer systems too. The Macs are Apple Silicon and Intel.
        os: [ubuntu-22.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      - name: Install system packages
        if: runner.os == 'Linux'
        run: sudo scripts/install-packages package && sudo apt-get install -y rpm

      - name: Import the keys for signing and notarising, if there are any
        if: runner.os == 'macOS'
        run: jpackage/macos/import-keys >>"$GITHUB_ENV"
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}

      - run: jpackage/build --driftfx

      - name: Install and start the .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./jpackage/target/*.deb
          jpackage/try batchscope DriftFX

      - name: Install the .msi
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $msi = (Get-Item jpackage\target\*.msi).FullName
          exit (Start-Process msiexec -ArgumentList "/i `"$msi`" /qn" -Wait -PassThru).ExitCode
      # The runner has no OpenGL 3.3, so only the commands that need none can be tried.
      - name: Start the .msi
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $env:Path = [Environment]::GetEnvironmentVariable('Path', 'Machine')
          batchscope inspect app\launch\warm-up.csd --max-draws 1

      - name: Install and start the .dmg
        if: runner.os == 'macOS'
        run: |
          hdiutil attach jpackage/target/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          cp -R "$RUNNER_TEMP/dmg/Batchscope.app" /Applications
          [[ -z ${MACOS_NOTARY_PROFILE-} ]] || spctl --assess --verbose /Applications/Batchscope.app
          jpackage/try /Applications/Batchscope.app/Contents/app/bin/batchscope

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: jpackage/target/*
          if-no-files-found: error

  draft:
    needs: installers
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: installers
          merge-multiple: true
      - name: Attach the installers to a draft release
        run: gh release create "$GITHUB_REF_NAME" installers/* --draft --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
