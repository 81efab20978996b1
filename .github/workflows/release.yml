# A tag such as v1.2.3 builds the downloads, attaches them to a release and publishes the page.
# Started by hand, it only builds. The repository's Pages source must be "GitHub Actions", and its
# environment `github-pages` must allow tags.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  HARDPOINT_RELEASE: "1"
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  build:
    strategy:
      matrix:
        include:
          - { part: web, runner: ubuntu-24.04 }
          - { part: linux, runner: ubuntu-24.04 }
          - { part: windows, runner: ubuntu-24.04 }
          - { part: macos, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: .ci/dist ${{ matrix.part }}
      - if: matrix.part == 'linux'
        run: .ci/install
      - if: matrix.part == 'macos'
        run: |
          tar -xzf target/dist/hardpoint-macos-universal.tar.gz
          hardpoint-macos-universal/hardpoint run ambush --seed 1
      - if: matrix.part == 'web'
        uses: actions/upload-pages-artifact@v4
        with:
          path: target/dist/web
      - if: matrix.part == 'web'
        run: |
          mv target/dist/web/index.html target/dist/hardpoint.html
          mv target/dist/web/licences.txt target/dist/hardpoint-page-licences.txt
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.part }}
          path: target/dist/hardpoint*
          if-no-files-found: error

  run-on-windows:
    needs: build
    runs-on: windows-2025
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: download-windows
      - run: |
          Expand-Archive hardpoint-windows-x86_64.zip unpacked
          unpacked/hardpoint.exe run ambush --seed 1

  release:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: [build, run-on-windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          merge-multiple: true
      - run: sha256sum hardpoint* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes hardpoint* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  publish-page:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
