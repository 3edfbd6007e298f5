# This workflow has not run yet: it has only been checked with actionlint.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  CARGO_TERM_COLOR: always

# The runners come with rustup, which follows rust-toolchain.toml.
jobs:
  linux:
    name: .ci/${{ matrix.script }}
    strategy:
      fail-fast: false
      matrix:
        script: [run, release]
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          # .ci/install installs from a clone of this checkout, which must not be shallow.
          fetch-depth: 0
      - run: rustup update stable --no-self-update
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.script }}
      # Caches are saved in reverse order, so this is saved before rust-cache clears it out of target/.
      - uses: actions/cache@v4
        with:
          path: target/tools
          key: tools-${{ matrix.script }}-${{ hashFiles('.ci/tools') }}
      - run: bash .ci/${{ matrix.script }}

  semver:
    name: The libraries' API against the last release
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      LAST_RELEASE: ff6b90b7644f9ff2251a1c9b163995902e03db82
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - run: rustup update stable --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: cargo install --locked cargo-semver-checks
      - run: cargo semver-checks --package game2048-core --package game2048-ai --all-features --baseline-rev "$LAST_RELEASE"

  desktops:
    name: Build and test on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: cargo build --locked --all-targets
      - run: cargo test --locked --no-fail-fast
