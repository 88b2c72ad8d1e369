# Publishes the site. In the repository's settings, set Pages to build from GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read # to learn the site's address
    steps:
      - uses: actions/checkout@v6
      - id: pages
        uses: actions/configure-pages@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: site
          create-args: --channel conda-forge python=3.13 emscripten=4.0.9
      - name: Build the site
        shell: bash -el {0}
        env:
          GOINGUP_COMPILE: "0" # the native build is of no use here
          PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
          SERVER: ${{ vars.GOINGUP_SERVER }}
          RELAYS: ${{ vars.GOINGUP_RELAYS }} # addresses with spaces between them, or none
        run: |
          options=(--public-url "$PUBLIC_URL" ${SERVER:+--server "$SERVER"})
          for relay in $RELAYS; do options+=(--relay "$relay"); done
          python3 run.py site "$RUNNER_TEMP/site" "${options[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
