name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian with Node 20: the least that the README asks for. Ubuntu's Chromium is a snap.
    container: node:20-bookworm
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
