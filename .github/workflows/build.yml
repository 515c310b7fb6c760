name: Build
on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    # The .deb is for the system that builds it, and the linters' verdicts depend on their versions.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: cpack --config build/CPackConfig.cmake
      - run: tests/package/validate build/packages
      - run: packaging/linux/bundle
      - name: Play from the bundle
        run: |
          mkdir /tmp/bundle
          tar --extract --file build/packages/*-bundle.tar.gz --strip-components 1 -C /tmp/bundle
          tests/package/copy-tests /tmp/tests
          runuser -u nobody -- python3 -B /tmp/tests/package/play.py /tmp/tests/plugin.so /tmp/bundle/bin/tengen
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          if-no-files-found: error
          path: |
            build/packages/*.deb
            build/packages/*.tar.gz

  macos:
    runs-on: macos-15
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja pkgconf qtbase qttools qttranslations libtool cjson uchardet utf8proc portaudio cunit
      - run: packaging/build build all -DCMAKE_OSX_DEPLOYMENT_TARGET=15.0
      - run: ctest --test-dir build --output-on-failure --no-tests=error --parallel 3
      - run: cpack --config build/CPackConfig.cmake
      - name: Play from the disk image, without the libraries that built it
        run: |
          brew uninstall --ignore-dependencies qtbase libtool cjson uchardet utf8proc portaudio
          tests/package/macos build/packages/*.dmg
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          if-no-files-found: error
          path: build/packages/*.dmg

  windows:
    runs-on: windows-2022
    timeout-minutes: 45
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: pwsh
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: zip
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p qt6-base:p qt6-tools:p qt6-translations:p libltdl:p
            cjson:p sqlite3:p libiconv:p uchardet:p libutf8proc:p curl-winssl:p cunit:p nsis:p python:p
      - run: cmake -B build -G Ninja && cmake --build build
      - run: ctest --test-dir build --output-on-failure --no-tests=error --parallel 4
      - run: packaging/windows/package build
      - run: gcc tests/package/windows/ui_automation.c -o build/ui-automation.exe -static -lole32 -loleaut32
      - name: Install it and play through UI Automation, without the libraries that built it
        shell: pwsh
        run: |
          Start-Process (Get-Item build/tengen-*-setup.exe) /S -Wait
          $app = Start-Process "$env:LOCALAPPDATA/Programs/Tengen/bin/tengen.exe" -PassThru
          try { build/ui-automation.exe } finally { Stop-Process $app }
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          if-no-files-found: error
          path: build/tengen-*-windows-*
