name: Release

# A tag such as v0.1.0 makes a draft release. A run by hand only builds, and keeps the installers as artifacts.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: The tag names the package's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: Let Chromium's sandbox start outside an installed package
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends xvfb ffmpeg
      - run: TEST_PACKAGE=1 .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            command: release/linux-unpacked/vivarium
          - os: windows-2025
            command: release/win-unpacked/bin/vivarium.cmd
          - os: macos-15
            command: release/mac-arm64/Vivarium.app/Contents/Resources/bin/vivarium
          - os: macos-15-intel
            command: release/mac/Vivarium.app/Contents/Resources/bin/vivarium
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - run: npm run package
      - name: The packaged command line writes a world that the checkout's can replay
        env:
          VIVARIUM: ${{ matrix.command }}
        run: |
          "./$VIVARIUM" run bots --seed 7 --ticks 300 --threads 2 --out trial.vivarium
          node dist/vivarium.js verify trial.vivarium
      - if: runner.os == 'Linux'
        run: npm pack --pack-destination release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          compression-level: 0
          path: |
            release/*.AppImage
            release/*.deb
            release/*.tar.gz
            release/*.tgz
            release/*.exe
            release/*.dmg

  draft:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum vivarium* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes vivarium* SHA256SUMS
