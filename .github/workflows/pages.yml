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
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/round-table
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'xtask/src/setup/*.rs') }}
          restore-keys: tools-${{ runner.os }}-
      - run: rustup update stable && rustup default stable
      - name: Test, which leaves the tested site in dist
        run: cargo xtask test
        env:
          CHROMIUM: google-chrome
          SITE_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}
      - uses: actions/upload-pages-artifact@v3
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
        uses: actions/deploy-pages@v4
