import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';

export const test = base.extend<{ folder: string }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  folder: async ({}, provide) => {
    const folder = mkdtempSync(join(tmpdir(), 'arbiter release '));
    await provide(folder);
    rmSync(folder, { recursive: true, force: true });
  },
});

/** From the start screen, touches the core, its database, a screen loaded on demand and the notices. */
export async function exploreSample(page: Page, url: string) {
  await page.goto(url);
  await page.getByRole('button', { name: 'Explore the sample' }).click();
  await page.getByRole('navigation').getByRole('link', { name: 'World', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Tessaly' }).first()).toBeVisible();
  await page.keyboard.press('F1');
  await page.getByRole('button', { name: 'Licence notices' }).click();
  await expect(page.getByRole('heading', { name: /better-sqlite3/ })).toBeVisible();
  await page.goto('about:blank');
}
