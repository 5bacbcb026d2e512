name: CI

# The release workflow calls this one for each push to main.
on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian with Node 20: the least that the README asks for. Ubuntu's Chromium is a snap.
    container: node:20-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: tarballs
          path: dist/*.tgz
          if-no-files-found: error
          overwrite: true
