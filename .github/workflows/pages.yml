# Publishes the web page, when it is started from the Actions tab. In the repository's settings,
# the source of Pages must be "GitHub Actions". It has only been checked with actionlint.
name: Pages

on: workflow_dispatch

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: cargo install --locked --features cli cargo-about@0.9.3
      - name: Build with the compiler that the page is tested with
        run: |
          source .ci/toolchain wasm32-unknown-unknown
          cargo xtask dist web
          unzip target/packages/*-web.zip -d target/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v4
