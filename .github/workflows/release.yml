# Builds every package when a tag such as v0.2.0 is pushed, and attaches them to a draft release.
# This workflow has not run yet: it has only been checked with actionlint.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

env:
  CARGO_TERM_COLOR: always
  # The compiler of .ci/toolchain, with which the packages are tested.
  RUSTUP_TOOLCHAIN: 1.94.0

jobs:
  build:
    name: Packages on ${{ matrix.os }}
    strategy:
      matrix:
        include:
          # A program needs at least the C library that it was built with, so Linux's is an old one.
          - os: ubuntu-24.04
            container: rust:1.94.0-bookworm
            targets: wasm32-unknown-unknown
          - os: windows-latest
            targets: x86_64-pc-windows-msvc
          - os: macos-latest
            targets: aarch64-apple-darwin,x86_64-apple-darwin
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --target ${{ matrix.targets }}
      - run: cargo install --locked --features cli cargo-about@0.9.3
      - name: Install maturin
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y python3-venv
          python3 -m venv /opt/maturin
          /opt/maturin/bin/pip install maturin==1.12.6
          echo /opt/maturin/bin >>"$GITHUB_PATH"
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/packages
          if-no-files-found: error

  draft:
    name: Draft the release
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum -- game2048* >SHA256SUMS
      - run: |
          changelog=$GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See the [changelog]($changelog)." -- *
