name: build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
          cache: maven
      - name: Test, and build the archives
        run: .ci/test -Pbundle
      - uses: actions/upload-artifact@v4
        with:
          name: archives-${{ matrix.runner }}
          path: target/bandmate-*.tar.gz
          if-no-files-found: error
