name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: sudo apt-get update && sudo apt-get install --yes qemu-user libstdc++6-arm64-cross musl
      - run: ./dev dist
      - run: ./dev test-release
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: release/*.tgz
          if-no-files-found: error

  native:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04-arm, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - uses: actions/download-artifact@v5
        with:
          name: package
          path: release
      - run: npm ci --ignore-scripts
      - run: tar -xzf release/*.tgz -C "$RUNNER_TEMP"
      - run: node test/release/smoke.mjs "$RUNNER_TEMP/package"
      - run: node examples/demo.mjs "$RUNNER_TEMP/package"

  draft:
    if: github.ref_type == 'tag'
    needs: [ci, native]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: package
      - run: sha256sum -- *.tgz > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *.tgz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
