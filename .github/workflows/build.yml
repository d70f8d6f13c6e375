name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  PYTHON_VERSION: "3.11"
  # What Qt links to. The bundle copies the X11 helpers among these from the machine that builds it.
  QT_LIBRARIES: >-
    libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libxcb-cursor0 libxcb-icccm4
    libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-shm0
    libxcb-sync1 libxcb-xfixes0 libxcb-xkb1 libxkbcommon-x11-0

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - name: Install system packages
        run: |
          sudo apt-get update
          xargs sudo apt-get install --yes desktop-file-utils xdotool xvfb <<<"$QT_LIBRARIES"
      - run: .ci/run

  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An archive needs a glibc about as new as its builder's, so Linux is built on Debian 12.
          - os: ubuntu-24.04
            container: python:3.11-bookworm
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          apt-get update
          xargs apt-get install --yes <<<"$QT_LIBRARIES"
      - name: Build
        id: build
        run: |
          archive=$(python packaging/run.py bundle | tr -d '\r')
          echo "archive=$archive" >>"$GITHUB_OUTPUT"
      - name: Try the archive without a display
        env:
          BOARDGAMES_ARCHIVE: ${{ steps.build.outputs.archive }}
        run: |
          python -m pip install --constraint packaging/constraints.txt --editable ".[dev]"
          python -m pytest tests/packaging/test_every_copy.py -k bundle
      - uses: actions/upload-artifact@v4
        with:
          name: boardgames-${{ runner.os }}-${{ runner.arch }}
          path: ${{ steps.build.outputs.archive }}
          if-no-files-found: error
          compression-level: 0
