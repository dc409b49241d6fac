name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            display: xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24'
            resources: release/linux-unpacked/resources
          - os: windows-latest
            resources: release/win-unpacked/resources
          - os: macos-latest
            resources: release/mac-arm64/Arbiter.app/Contents/Resources
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npx install-electron
      - run: npx playwright install chromium
      - name: Allow the namespaces that Chromium's sandbox needs
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run lint
      - run: npx vitest run
      - name: Run the browser specs on Electron
        run: ${{ matrix.display }} npx playwright test --project=electron
      - name: Add sharp's binaries for Intel Macs
        if: runner.os == 'macOS'
        run: |
          jq -r '.optionalDependencies | to_entries[] | select(.key | endswith("darwin-x64")) | "\(.key)@\(.value)"' \
            node_modules/sharp/package.json | xargs npm install --no-save --force
      - run: npm run package -- --publish never
      - name: Check what was packaged
        run: npm run test:release -- package.check
        env:
          PACKAGED_RESOURCES: ${{ matrix.resources }}
      - uses: actions/upload-artifact@v5
        with:
          name: Arbiter-${{ runner.os }}
          path: release/Arbiter-*
          if-no-files-found: error
      - uses: actions/upload-artifact@v5
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results

  browser:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          # The oldest that is supported, so that the launcher has to switch to its own.
          node-version: 20
          cache: npm
      - run: npm test
      - run: npm run test:release
