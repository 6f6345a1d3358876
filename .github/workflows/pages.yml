# Tests each push to main and publishes it. Under Settings > Pages, set the source to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/round-table
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'xtask/src/setup/*.rs') }}
          restore-keys: tools-${{ runner.os }}-
      - run: rustup update stable && rustup default stable
      - name: Install the fonts that the browser tests draw with
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --yes fontconfig fonts-roboto-unhinted fonts-noto-core fonts-noto-cjk
      - run: cargo xtask lint
      - name: Test, which leaves the tested site in dist
        run: cargo xtask test
        env:
          CHROMIUM: google-chrome
          SITE_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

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
