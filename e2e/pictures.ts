// Takes the README's pictures from the sample campaign.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowser } from '../build/browser.ts';
import { App } from './app.ts';
import { root, startInBrowser } from './hosts.ts';

/** Pictures and charts arrive a moment after their page. */
const SETTLE_MS = 2000;

const browser = await chromium.launch({ executablePath: findBrowser() });
const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
const app = new App((home, file) => startInBrowser(context, home, file));

async function take(name: string, colorScheme: 'light' | 'dark') {
  await app.page.emulateMedia({ colorScheme });
  await app.page.mouse.move(0, 0);
  await app.page.waitForTimeout(SETTLE_MS);
  await app.page.screenshot({ path: join(root, 'docs/images', `${name}.png`) });
}

try {
  await app.startWith('sample');
  await app.open('Auditor Quill');
  await take('entry', 'dark');
  await app.open('Tessaly');
  await take('realm', 'light');
  await app.open('Ambush at the ford');
  await app.button('Start the encounter').click();
  await app.go('At the table');
  await take('table', 'dark');
} finally {
  await app.quit();
  await browser.close();
  rmSync(app.home, { recursive: true, force: true });
}
