# Tests every push. Once they pass, main goes to GitHub Pages, and a tag such as v1.1.0 becomes a release.
# For Pages, set its source to "GitHub Actions" in the repository's settings.
name: CI

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v5
        with:
          path: ~/.cache/stackyard
          key: tools-${{ hashFiles('scripts/setup', 'scripts/toolchain/*') }}
      - run: scripts/test
      - run: scripts/release
      - uses: actions/upload-artifact@v7
        with:
          name: release-portable
          path: build/release/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site/stackyard

  # Plain CMake on other processors and compilers. File by file, which also finds a missing include.
  native:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04-arm, system: linux-arm64, link: -static }
          - { runner: macos-15, system: macos-arm64, link: "" }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      MACOSX_DEPLOYMENT_TARGET: "14.0"
    steps:
      - uses: actions/checkout@v7
      - run: cmake -B build -DSTACKYARD_UNITY=OFF -DCMAKE_EXE_LINKER_FLAGS=${{ matrix.link }}
      - run: cmake --build build --parallel 3
      - run: ctest --test-dir build --parallel 3 --output-on-failure
      - run: tar -cf stackyard-${{ matrix.system }}.tar LICENSE -C build stackyard
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.system }}
          path: stackyard-${{ matrix.system }}.tar

  # The npm package where it is the only command line.
  windows:
    needs: test
    runs-on: windows-2025
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release-portable
      - run: npm install --global ./stackyard-[0-9]*.tgz
      - run: stackyard solve --puzzle premarshal --seed 1 | stackyard check --puzzle premarshal --seed 1 --moves -
      - shell: cmd
        run: stackyard solve --discs 3 > list.moves && stackyard check --moves *.moves

  pages:
    if: github.ref == 'refs/heads/main'
    needs: [test, native, windows]
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, native, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - name: Check that the tag is the package's version
        run: test -f "stackyard-${GITHUB_REF_NAME#v}.tgz"
      - name: Add the notices to the other systems' archives
        run: for archive in ./*.tar; do tar -rf "$archive" THIRD_PARTY_NOTICES.txt && gzip "$archive"; done
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
