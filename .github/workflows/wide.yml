# The checks that are too slow for every change. Checked with actionlint, and untried on GitHub.
name: Wide tests and other hosts

on:
  workflow_dispatch:
  schedule:
    - cron: "17 3 * * 1"

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The scripts install Debian's browsers, which takes root. Ubuntu's Firefox is a snap.
    container:
      image: python:3.12-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        command:
          - python tools/test.py -m wide
          - python tools/check_hosts.py
    name: ${{ matrix.command }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: ${{ matrix.command }}
