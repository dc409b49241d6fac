import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { range } from 'es-toolkit';
import sharp from 'sharp';
import { withCore } from './campaign.ts';
import { ARBITER, home } from './installed.ts';
import { type Figures, runScript } from './measure.ts';
import { longestTask, openApp, untilSimulated } from './page.ts';

const [SIDE, CELLS, TOKENS, WALLS] = [16_000, 200, 200, 1000];

/** Noise that is stretched, so that it has as much to decode as a painted map. */
async function picture(): Promise<string> {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
  const small = await sharp({ create: { width: 1000, height: 1000, channels: 3, noise } })
    .png()
    .toBuffer();
  const large = await sharp(small).resize(SIDE).jpeg({ optimiseCoding: false }).toBuffer();
  return large.toString('base64');
}

/** A running Sicarius fight among short walls, on a map whose edges are under fog. */
async function stage(call): Promise<number[]> {
  const [id, mapId] = await call('entry.create', {
    entries: [
      { kind: 'encounter', name: 'Siege' },
      { kind: 'map', name: 'Ruins' },
    ],
  });
  await call('picture.set', { id: mapId, base64: await picture() });
  const half = 0.5 / CELLS;
  await call('map.setGrid', {
    id: mapId,
    grid: { shape: 'square', cell: 2 * half, x: half, y: half },
  });
  for (const index of range(WALLS)) {
    const [x, y] = [(index % 40) / 40, Math.floor(index / 40) / 25];
    await call('wall.add', {
      mapId,
      kind: 'wall',
      points: [
        { x, y },
        { x, y: y + 0.02 },
      ],
    });
  }
  await call('fog.reset', { mapId, covers: true });
  const area = [
    range(60).map((step) => ({
      x: 0.5 + 0.1 * Math.cos(step / 9.55),
      y: 0.5 + 0.1 * Math.sin(step / 9.55),
    })),
  ];
  await call('fog.mark', { mapId, covers: false, area });
  for (const side of ['Us', 'Them'])
    await call('combatant.add', { id, name: side, side, copies: TOKENS / 2 });
  await call('encounter.update', { id, set: { mapId } });
  await call('encounter.start', { id });
  return [id, mapId];
}

/** The sample's ambush has nine fighters, casters among them, and walls. */
async function timeSimulator(browser: Browser): Promise<number> {
  const file = join(home, 'ambush.arbiter');
  runScript(ARBITER, 'new', file, '--sample');
  const [{ id }] = await withCore(file, (call) => call('search', { text: 'Ambush at the ford' }));
  const { page, close } = await openApp(browser, file, `#/entry/${id}`, '.token');
  await page.getByRole('button', { name: 'Simulate' }).click();
  const began = performance.now();
  await untilSimulated(page);
  const ms = performance.now() - began;
  await close();
  return ms;
}

export async function timeBattle(browser: Browser): Promise<Figures> {
  const file = join(home, 'battle.arbiter');
  runScript(ARBITER, 'new', file);
  const [id, mapId] = await withCore(file, stage);
  const times: Figures = {};
  const map = await openApp(browser, file);
  const began = performance.now();
  await map.page.evaluate((entry) => (location.hash = `#/entry/${entry}`), mapId);
  await map.page.waitForFunction(() => document.querySelector('.leaflet-tile-loaded'), null, {
    timeout: 120_000,
  });
  times['Open a 16,000-pixel JPEG for the first time'] = performance.now() - began;
  await map.close();
  const { page, close } = await openApp(browser, file, `#/entry/${id}`, '.token[data-acting]');
  await page.locator('.map-notice').waitFor({ state: 'detached', timeout: 120_000 });
  await page.locator('.map-viewport').scrollIntoViewIfNeeded();
  const { mouse } = page;
  const view = await page.locator('.map-viewport').boundingBox();
  const token = await page.locator('.token[data-acting]').boundingBox();
  const [x, y] = [token.x + token.width / 2, token.y + token.height / 2];

  times['Longest task while dragging a token'] = await longestTask(page, async () => {
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(view.x + view.width - 80, view.y + 80, { steps: 40 });
    await mouse.move(x + 2 * token.width, y, { steps: 40 });
  });
  times['Longest task after dropping it'] = await longestTask(page, async () => {
    await mouse.up();
    await page.locator('.landing').waitFor({ state: 'detached' });
  });
  times['Longest task while panning'] = await longestTask(page, async () => {
    await mouse.move(view.x + view.width - 10, view.y + 10);
    await mouse.down();
    await mouse.move(view.x + 100, view.y + view.height - 20, { steps: 60 });
    await mouse.up();
  });
  await close();
  times['Simulate the sample’s ambush on its map, 30,000 fights'] = await timeSimulator(browser);
  return times;
}
