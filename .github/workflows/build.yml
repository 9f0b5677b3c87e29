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
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Checks, tests and pip installs
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Tests and pip installs
        if: runner.os != 'Linux'
        run: |
          python packaging/bootstrap.py test
          python packaging/prove_install.py

  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a build needs a C library as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build, unpack and smoke-test
        run: python packaging/bootstrap.py build
      - name: Install the .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          gamehub --version
      - uses: actions/upload-artifact@v4
        with:
          name: gamehub-${{ runner.os }}
          path: dist/
          if-no-files-found: error
