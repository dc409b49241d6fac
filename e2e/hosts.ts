import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { _electron, type BrowserContext, expect, type Page } from '@playwright/test';
import { findElectron } from '#electron/cli/findElectron.ts';

export const root = dirname(import.meta.dirname);
const COMMAND_LINE = join(root, 'dist/node/cli.cjs');

/** A running Arbiter and its window. */
export interface Session {
  page: Page;
  quit(): Promise<void>;
  /** Does what makes the app save a file, and has that file land at the path. */
  saveAs(path: string, trigger: () => Promise<unknown>): Promise<void>;
  /** Has the user pick this campaign in whichever chooser the host has. */
  chooseCampaign(path: string, trigger: () => Promise<unknown>): Promise<void>;
  /** Does what opens the player screen, and gives its window. */
  playerWindow(trigger: () => Promise<unknown>): Promise<Page>;
  /** Saves the document on the print screen as a PDF, in the way that the host offers. */
  savePdf(path: string): Promise<void>;
}

export function arbiter(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND_LINE, ...args], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

async function serve(home: string, file?: string) {
  const server = spawn(process.execPath, [COMMAND_LINE, 'serve', ...(file ? [file] : [])], {
    env: { ...process.env, ARBITER_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const [url] = await once(createInterface({ input: server.stdout }), 'line');
  const stop = async () => {
    server.kill();
    await exited;
  };
  return { url: url as string, stop };
}

export async function startInBrowser(
  context: BrowserContext,
  home: string,
  file?: string,
): Promise<Session> {
  const [{ url, stop }, page] = await Promise.all([serve(home, file), context.newPage()]);
  await page.goto(url);
  return {
    page,
    async quit() {
      // Leaving runs the page's handlers, as closing a tab does.
      await page.goto('about:blank');
      await page.close();
      await stop();
    },
    async saveAs(path, trigger) {
      const [download] = await Promise.all([page.waitForEvent('download'), trigger()]);
      await download.saveAs(path);
    },
    async chooseCampaign(path, trigger) {
      await trigger();
      await page.getByLabel('Or the path of the file').fill(path);
      await page.keyboard.press('Enter');
    },
    playerWindow: async (trigger) =>
      (await Promise.all([context.waitForEvent('page'), trigger()]))[0],
    async savePdf(path) {
      // No script can drive the browser's print dialog. These are its defaults, headers included.
      await expect(page.getByRole('button', { name: 'Print or save as PDF…' })).toBeEnabled();
      await page.pdf({ path, preferCSSPageSize: true, displayHeaderFooter: true });
    },
  };
}

export async function startInElectron(home: string, file?: string): Promise<Session> {
  const app = await _electron.launch({
    executablePath: findElectron(),
    args: [`--user-data-dir=${join(home, 'profile')}`, root, ...(file ? [file] : [])],
    env: { ...process.env, ARBITER_HOME: home },
  });
  const page = await app.firstWindow();
  // A build machine's screen may be smaller than the specs expect.
  await page.setViewportSize({ width: 1360, height: 860 });
  return {
    page,
    quit: () => app.close(),
    async saveAs(path, trigger) {
      const saved = app.evaluate(
        ({ session }, target) =>
          new Promise((resolve) => {
            session.defaultSession.once('will-download', (_event, item) => {
              item.setSavePath(target);
              item.once('done', () => resolve(null));
            });
          }),
        path,
      );
      await trigger();
      await saved;
    },
    async chooseCampaign(path, trigger) {
      await app.evaluate(({ dialog }, chosen) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
      }, path);
      await trigger();
    },
    playerWindow: async (trigger) =>
      (await Promise.all([app.waitForEvent('window'), trigger()]))[0],
    async savePdf(path) {
      await app.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      }, path);
      await page.getByRole('button', { name: 'Save as PDF…' }).click();
      await expect(() => expect(readFileSync(path, 'latin1')).toContain('%%EOF')).toPass();
    },
  };
}
