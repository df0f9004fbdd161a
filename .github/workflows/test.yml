# Lints and tests the generator. A pull request that only adds reports does not need it.
name: Test

on:
  push:
    branches: ["main"]
    paths-ignore: ["content/**"]
  pull_request:
    paths-ignore: ["content/**"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version-file: package.json
      - run: bash .ci/run
