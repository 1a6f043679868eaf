# Builds the command and the Python wheel for each system. For a tag such as v0.2.0, it puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux on offer, since a binary needs the C library that it was built with, or a later one.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: ubuntu-22.04-arm, name: linux-aarch64 }
          - { os: macos-latest, name: macos-aarch64 }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    env:
      NAME: grundy-${{ matrix.name }}
      BINARY: target/release/grundy${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build and try the command
        run: |
          cargo build --release --locked
          "$BINARY" verify proofs/normal-32.book
          mkdir dist "$NAME"
          cp "$BINARY" README.md LICENSE-MIT LICENSE-APACHE "$NAME"
          tar -czf "dist/$NAME.tar.gz" "$NAME"
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --out wheels --target-dir target/wheel
          manylinux: "2_28"
      - name: Try the wheel
        run: |
          cp wheels/*.whl dist
          python -m pip install dist/*.whl
          python -c 'import grundy; assert grundy.sprouts.solve(12).outcome == "loss"'
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  publish:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
