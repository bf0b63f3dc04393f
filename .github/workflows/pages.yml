# Publishes the site on each push to main, and when it is run by hand. docs/teachers.md has the steps for a fork.
name: Publish the site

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
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Keep Emscripten between runs
        uses: actions/cache@v5
        with:
          path: ~/.cache/nio-playground
          key: toolchain-${{ hashFiles('build.sh', 'package-lock.json') }}
      - run: ./build.sh
      - name: Write the site, with each folder and zip in tasks/ as a task
        run: |
          shopt -s nullglob
          options=()
          for task in tasks/*/ tasks/*.zip; do options+=(--task "${task%/}"); done
          node dist/cli.js site "$RUNNER_TEMP/site" "${options[@]}"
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
