# Publishes the static site to GitHub Pages, with the manual under manual/. Checked with actionlint,
# and untried on GitHub itself.
#
# In your fork: turn Actions on, set Settings > Pages > Source to "GitHub Actions", and run this
# workflow from the Actions tab. To publish on every push too, add the repository variable
# PUBLISH_SITE with the value "true". Lesson files in own-lessons/ take the built-in course's place.
name: Publish the site

on:
  workflow_dispatch:
  push:

permissions:
  contents: read

jobs:
  build:
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (vars.PUBLISH_SITE == 'true' && github.ref_name == github.event.repository.default_branch)
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: pip install ".[docs,site]"
      - name: Build
        run: |
          shopt -s nullglob
          lessons=(own-lessons/*.toml)
          if ((${#lessons[@]})); then
            acey check "${lessons[@]}"
            acey site site --lessons "${lessons[@]}"
          else
            acey site site
          fi
      - name: Build the manual beside it
        run: python -m tools.manual build site/manual
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
