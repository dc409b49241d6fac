import { defineConfig } from '@playwright/test';
import { findBrowser } from './build/browser.ts';
import { findElectron } from './electron/cli/findElectron.ts';

const electron = findElectron();
if (!electron && !process.env.TEST_WORKER_INDEX) {
  console.log(
    'There is no Electron binary here: the specs run in Chromium through the browser host only.',
  );
}

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: process.env.CI ? 20_000 : 7000 },
  reporter: 'list',
  use: {
    viewport: { width: 1360, height: 860 },
    actionTimeout: process.env.CI ? 20_000 : 7000,
    launchOptions: { executablePath: findBrowser() },
  },
  projects: [{ name: 'browser' }, ...(electron ? [{ name: 'electron' }] : [])],
});
