import type { Locator } from '@playwright/test';
import sharp from 'sharp';
import { type App, expect, test } from './app.ts';

const plain = (width, height, background) => ({
  create: { width, height, channels: 3, background },
});

/** Which of the two colours of the map are to be seen. */
async function colours(part: Locator) {
  const pixels = await sharp(await part.screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();
  const found = new Set<string>();
  for (let red = 0; red < pixels.length; red += 3) {
    if (pixels[red] > 230 && pixels[red + 1] < 25) found.add('red');
    if (pixels[red + 1] > 230 && pixels[red] < 25) found.add('green');
  }
  return [...found].sort().join(' and ');
}

async function at(app: App, x: number, y: number): Promise<[number, number]> {
  await app.box('Map picture').scrollIntoViewIfNeeded();
  const box = await app.box('Map picture').locator('img').boundingBox();
  return [box.x + x * box.width, box.y + y * box.height];
}

test('the player screen shows what is revealed of a map, in the chosen view', async ({ app }) => {
  await app.startWith('nothing');
  await app.create('Maps', 'map', 'Crypt');
  const buffer = await sharp(plain(2000, 1000, '#0f0'))
    .composite([{ input: plain(1000, 1000, '#f00'), left: 1000, top: 0 }])
    .png()
    .toBuffer();
  await app.box('Map file').setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer });
  const { mouse, keyboard } = app.page;

  await app.button('Fog').click();
  // A slip from a button of the map draws nothing.
  await app.button('Zoom in').hover();
  await mouse.down();
  await mouse.move(...(await at(app, 0.9, 0.5)), { steps: 4 });
  await mouse.up();
  await mouse.move(...(await at(app, 0.8, 0.8)));
  await mouse.up();
  await mouse.move(...(await at(app, 0.1, 0.2)));
  await mouse.down();
  await mouse.move(...(await at(app, 0.3, 0.6)), { steps: 4 });
  await mouse.up();
  await expect(app.button('Undo: Reveal a part of Crypt')).toBeVisible();
  await app.button('Player screen').click();
  await app.button('Reveal and show this map').click();
  const players = await app.session.playerWindow(async () => {
    await keyboard.press('ControlOrMeta+k');
    await keyboard.type('open the player screen');
    await app.page
      .getByRole('option', { name: /player screen/i })
      .first()
      .click();
  });
  const map = players.getByRole('img', { name: 'Map: Crypt' });
  await expect.poll(() => colours(map)).toBe('green');

  await app.button('Fog').click();
  await app.page.getByText('Rectangle').click();
  await mouse.click(...(await at(app, 0.6, 0.3)));
  await mouse.click(...(await at(app, 0.9, 0.7)));
  await expect.poll(() => colours(map)).toBe('green and red');
  await app.undo();
  await expect.poll(() => colours(map)).toBe('green');

  const outline = [
    [0.6, 0.2],
    [0.9, 0.2],
    [0.75, 0.9],
  ].map(([x, y]) => ({ x, y }));
  app.call('pin.add', { mapId: app.idOf('Crypt'), x: 0.75, y: 0.3, outline });
  await app.page.getByRole('radiogroup', { name: 'By' }).getByText('Region').click();
  await expect(app.page.getByText('Click inside a region.')).toBeVisible();
  await mouse.click(...(await at(app, 0.75, 0.6)));
  await expect.poll(() => colours(map)).toBe('green and red');

  await app.button('Player screen').click();
  await keyboard.press('Enter');
  await expect(players.locator('.map-pointer')).toBeVisible();
  const drawn = async () => (await map.locator('img').boundingBox()).width;
  const whole = await drawn();
  await app.page.getByLabel('Follow my view').check();
  await mouse.move(...(await at(app, 0.2, 0.4)));
  await mouse.wheel(0, -600);
  await expect.poll(drawn).toBeGreaterThan(whole * 1.5);

  await app.button(/^Campaign menu/).click();
  await app.page.getByRole('menuitem', { name: 'Close campaign' }).click();
  await app.button(/^Test/).click();
  await app.button('Player screen').click();
  await expect(app.page.getByLabel('Follow my view')).not.toBeChecked();
});
