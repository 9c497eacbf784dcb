# Publishes the static site from this copy of the repository. See docs/it/hosting.md.
name: Publish the site

on:
  push:
  workflow_dispatch:

env:
  # The bins in the PDFs: boxed, england, france, germany, new york, or a table in this repository.
  RULES: boxed
  # Write "no" to leave the guides and answer keys off the site.
  ANSWERS: "yes"

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build the site
        run: |
          options=(--rules "$RULES" --binder "$GITHUB_REPOSITORY")
          if [ "$ANSWERS" = no ]; then options+=(--no-answers); fi
          python start.py site playa-site "${options[@]}"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: playa-site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
