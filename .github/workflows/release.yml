name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  # With changesets on main, this opens a pull request. Merging that one leads to `publish`.
  version:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
      pull-requests: write
    outputs:
      has-changesets: ${{ steps.changesets.outputs.has-changesets }}
    steps:
      - uses: actions/checkout@v4
        with:
          # A changelog line names the commit that added its changeset.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run setup
      - id: changesets
        uses: changesets/action@v2
        with:
          version-script: npm run release:version
          commit-message: Version the plugins
          pr-title: Version the plugins

  # Nothing is built here: these are the tarballs that `ci` checked and tested.
  publish:
    needs: version
    if: needs.version.outputs.has-changesets == 'false'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
        with:
          # Also fetches the branch `release`, which gets a commit.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: actions/download-artifact@v4
        with:
          name: tarballs
          path: dist
      - run: npm run setup
      - name: Publish to npm
        env:
          # Not needed once each package trusts this workflow as its publisher.
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry=$(npm config get registry)
          if [ -n "$NPM_TOKEN" ]; then
            npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          fi
          npm run release:publish -- --registry "$registry" --provenance
      - name: Release on GitHub
        env:
          GH_TOKEN: ${{ github.token }}
        run: npm run release:github
      - name: Update the release branch
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          node shared/build/src/release/branch.ts
          git push origin refs/heads/release
