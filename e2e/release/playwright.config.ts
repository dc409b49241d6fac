import { defineConfig } from '@playwright/test';
import { findBrowser } from '../../build/browser.ts';

export default defineConfig({
  testMatch: '*.check.ts',
  outputDir: '../../test-results/release',
  workers: 1,
  // An installation from git fetches every package and builds.
  timeout: 900_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { actionTimeout: 30_000, launchOptions: { executablePath: findBrowser() } },
});
