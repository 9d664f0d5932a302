name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: Python ${{ matrix.python }}
    runs-on: ubuntu-latest
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        # The oldest Python that pyproject.toml allows, and the newest.
        python: ["3.11", "3"]
    # .ci/run installs Debian's browsers, so it runs in the official image, which is Debian.
    container: python:${{ matrix.python }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: bash .ci/run
