name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python packaging/bootstrap.py test
      - run: python packaging/bootstrap.py prove install

  test-linux:
    strategy:
      fail-fast: false
      matrix:
        # Their Pythons are 3.11 and 3.13, and their browsers are not snaps.
        debian: ["12", "13"]
    runs-on: ubuntu-latest
    container:
      image: debian:${{ matrix.debian }}
      # Tests trace system calls and make networks of their own.
      options: --privileged --init
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
      - run: python3 packaging/bootstrap.py floors
        if: matrix.debian == '12'

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install NSIS, which the runner does not have
        if: runner.os == 'Windows'
        # choco leaves the PATH alone, and can install nothing without failing.
        run: |
          choco install nsis --yes --no-progress
          "/c/Program Files (x86)/NSIS/makensis.exe" -VERSION
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Build, unpack and smoke-test
        run: python packaging/bootstrap.py build
      - name: Run the installer
        if: runner.os == 'Windows'
        run: |
          setup=$(ls dist/*-setup.exe)
          "$setup" //S
          "$LOCALAPPDATA/Programs/GameHub/GameHub.exe" --version | grep .
      - uses: actions/upload-artifact@v7
        with:
          name: gamehub-${{ runner.os }}
          path: dist/
          if-no-files-found: error

  build-linux:
    runs-on: ubuntu-latest
    # A build may need a C library as new as its builder's, so the runner's own is too new.
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v7
      - name: Build, unpack and smoke-test
        run: python3 packaging/bootstrap.py build
      - name: Install the .deb
        run: |
          apt-get install -y ./dist/*.deb
          gamehub --version
      - uses: actions/upload-artifact@v7
        with:
          name: gamehub-Linux
          path: dist/
          if-no-files-found: error
