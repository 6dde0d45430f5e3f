name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - run: cargo test --workspace --locked
      - run: cargo install --locked --path crates/duskwing --root staged
      - run: |
          cp README.md CREDITS.md LICENSE-* staged/bin
          tar -czf "duskwing-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C staged/bin .
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: duskwing-*.tar.gz

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable
      - run: cargo xtask web
      - run: tar -czf duskwing-web.tar.gz -C target/web .
      - uses: actions/upload-artifact@v6
        with:
          name: web
          path: duskwing-web.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: [program, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.gz --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
