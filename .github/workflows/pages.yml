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
    timeout-minutes: 20
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - name: Build with the compiler that the page is tested with
        run: |
          source .ci/toolchain wasm32-unknown-unknown
          cargo xtask web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web
      - id: deploy
        uses: actions/deploy-pages@v4
