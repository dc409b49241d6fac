// A campaign that is mostly pictures, from its import to its exports.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { range } from 'es-toolkit';
import { ARBITER, home } from './installed.ts';
import { type Figures, medianOf, runScript } from './measure.ts';
import { longestTask, openApp } from './page.ts';
import { writePictureVault } from './pictureVault.ts';

const SCREENS_SCROLLED = 30;
/** Bytes of sound for each picture, so that 5,000 pictures come with a file of 250 MB. */
const SOUND_BYTES = 50 * 2 ** 10;

/** Silence, at 48,000 samples of a byte each a second. */
function wav(length: number): Buffer {
  const head = Buffer.from(
    'RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x80\xbb\0\0\x80\xbb\0\0\x01\0\x08\0data....',
    'latin1',
  );
  head.writeUInt32LE(length + 36, 4);
  head.writeUInt32LE(length, 40);
  return Buffer.concat([head, Buffer.alloc(length, 128)]);
}

/** Goes to a screen, and is timed inside the page until `isReady` holds. */
function timeVisit(page: Page, address: string, isReady: () => boolean): Promise<number> {
  return page.evaluate(`(async () => {
    const start = performance.now();
    location.hash = ${JSON.stringify(address)};
    while (!(${isReady.toString()})()) {
      if (performance.now() - start > 60000) throw new Error('Nothing came of ' + location.hash);
      await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
  })()`);
}

const hasTiles = () => document.querySelector('.gallery-tile') !== null;

function tilesAreDrawn(): boolean {
  const inView = [...document.querySelectorAll('.gallery-tile')].filter((tile) => {
    const { top, bottom } = tile.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  return inView.length > 0 && inView.every((tile) => tile.querySelector('img')?.naturalWidth > 0);
}

async function scroll(page: Page): Promise<void> {
  await page.locator('.gallery-rows').hover();
  const height = await page.locator('.gallery-rows').evaluate((rows) => rows.scrollHeight);
  // Each screen is passed at speed, and then looked at.
  for (const _ of range(Math.min(SCREENS_SCROLLED, Math.ceil(height / 2000)))) {
    for (const __ of range(5))
      await page.mouse.wheel(0, Math.max(400, height / SCREENS_SCROLLED / 5));
    await page.waitForTimeout(100);
    await page.waitForFunction(tilesAreDrawn);
  }
}

async function timeGallery(browser: Browser, file: string): Promise<Figures> {
  const figures: Figures = {};
  // Left to itself, the second start would be on the screen where the first one ended.
  const open = () => openApp(browser, file, '#/tools', 'h1');
  const first = await open();
  const untilTiles = await timeVisit(first.page, '#/gallery', hasTiles);
  figures['Open the gallery'] = untilTiles;
  figures['… until its thumbnails are made'] =
    untilTiles + (await timeVisit(first.page, '#/gallery', tilesAreDrawn));
  figures['Longest task while scrolling it'] = await longestTask(first.page, () =>
    scroll(first.page),
  );
  figures['Peak memory of the core and its host, MB'] = await first.close();

  const again = await open();
  figures['Open the gallery after a restart, with its thumbnails'] = await timeVisit(
    again.page,
    '#/gallery',
    tilesAreDrawn,
  );
  await again.close();
  return figures;
}

async function timeSound(browser: Browser, file: string, sound: string): Promise<Figures> {
  const { page, close } = await openApp(browser, file, '#/files', '[aria-label=Rows]');
  const start = performance.now();
  await page.getByLabel('Files to attach').setInputFiles(sound);
  const link = page.getByRole('link', { name: 'rain.wav' });
  const address = await link.getAttribute('href', { timeout: 120_000 });
  return {
    'Attach a long sound': performance.now() - start,
    'Open it, ready to play': await timeVisit(
      page,
      address.slice(address.indexOf('#')),
      () => document.querySelector('audio')?.duration > 0,
    ),
    'Peak memory of both, MB': await close(),
  };
}

export async function timePictures(browser: Browser, count: number): Promise<Figures> {
  const folder = join(home, `pictures-${count}`);
  const [vault, file, plain, out, sound] = [
    'vault',
    'pictures.arbiter',
    'plain.arbiter',
    'out',
    'rain.wav',
  ].map((name) => join(folder, name));
  mkdirSync(folder);
  await writePictureVault(vault, count);
  const figures: Figures = {};
  const job = (name: string, ...args: string[]) => {
    const { ms, megabytes } = runScript(ARBITER, ...args);
    Object.assign(figures, { [name]: ms, [`${name}: peak memory, MB`]: megabytes });
  };
  const start = (campaign: string) =>
    medianOf(3, async () => {
      const { ms, close } = await openApp(browser, campaign);
      await close();
      return ms;
    });

  for (const campaign of [file, plain]) runScript(ARBITER, 'new', campaign);
  job('`import` the vault', 'import', file, vault);
  rmSync(join(vault, 'Art'), { recursive: true });
  runScript(ARBITER, 'import', plain, vault);
  job('First `backup`', 'backup', file);
  job('Next `backup`', 'backup', file);
  figures['Start to Home'] = await start(file);
  figures['Start to Home, the same notes without pictures'] = await start(plain);
  Object.assign(figures, await timeGallery(browser, file));
  writeFileSync(sound, wav(count * SOUND_BYTES));
  Object.assign(figures, await timeSound(browser, plain, sound));
  for (const format of ['markdown', 'html', 'json']) {
    job(`\`export --format ${format}\``, 'export', file, out, '--format', format);
    rmSync(out, { recursive: true });
  }
  job('`restore`', 'restore', file);
  rmSync(folder, { recursive: true });
  return figures;
}
