name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: .ci/run

  # The README's first command, on the other systems.
  serve:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: python noxfile.py -s build
      - run: |
          python noxfile.py -s serve &
          curl --fail --head --retry 60 --retry-delay 3 --retry-connrefused --output headers.txt \
            http://127.0.0.1:8000/sw.js
          grep -i "^content-type: text/javascript" headers.txt
