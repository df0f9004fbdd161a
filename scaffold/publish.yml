# Builds the site and deploys it to GitHub Pages.
# Once, in the repository's settings: under Pages, set the source to GitHub Actions.
name: Publish

on:
  push:
    branches: [%BRANCH%]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install tokenrate
        %INSTALL%
      - name: Ask Pages for the site's address
        id: pages
        uses: actions/configure-pages@v6
      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: tokenrate build --base-url "$BASE_URL" --repository "${GITHUB_REPOSITORY:-}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public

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
