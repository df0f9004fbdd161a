# Attaches binaries to a release for each tag like v1.2.3.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    permissions:
      contents: read
    env:
      TARGET: ${{ matrix.target }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Build
        run: |
          rustup target add "$TARGET"
          cargo install --locked --path . --target "$TARGET" --root dist
      - name: Pack
        run: |
          cp LICENSE README.md dist/bin
          cd dist/bin
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "../tokenrate-$TARGET.zip" ./*
          else
            tar czf "../tokenrate-$TARGET.tar.gz" ./*
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist/tokenrate-*

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - name: Publish the release
        run: |
          gh run download "$GITHUB_RUN_ID" --dir parts
          mv parts/*/tokenrate-* .
          sha256sum tokenrate-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes tokenrate-* SHA256SUMS
