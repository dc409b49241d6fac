import { type App, expect, test } from './app.ts';
import { expectSound } from './looks.ts';

async function click(app: App, ...spots: [number, number][]) {
  for (const [x, y] of spots) await app.page.mouse.click(...(await at(app, x, y)));
}

async function at(app: App, x: number, y: number): Promise<[number, number]> {
  await app.box('Map picture').scrollIntoViewIfNeeded();
  const box = await app.box('Map picture').locator('svg:has(.map-drawing)').first().boundingBox();
  return [box.x + x * box.width, box.y + y * box.height];
}

test('a blank map gets a grid, a sketch, walls and a door that opens', async ({ app }) => {
  await app.startWith('nothing');
  await app.create('Maps', 'map', 'Crypt');
  await app.button('Start with a blank map').click();
  await app.button('Grid').click();
  await click(app, [0.1, 0.5], [0.9, 0.5]);
  await app.box('Number of cells').fill('8');
  await app.box('Length of a cell').fill('10');
  await app.button('Set the grid').click();
  await expect(app.button('Undo: Set the grid of Crypt')).toBeVisible();

  const { mouse } = app.page;
  await app.button('Sketch').click();
  await mouse.move(...(await at(app, 0.2, 0.2)));
  await mouse.down();
  await mouse.move(...(await at(app, 0.6, 0.3)), { steps: 4 });
  await mouse.up();
  await expect(app.button('Undo: Sketch on Crypt')).toBeVisible();

  await app.button('Walls').click();
  await click(app, [0.2, 0.5], [0.8, 0.5], [0.8, 0.5]);
  await expect(app.button('Undo: Draw a wall on Crypt')).toBeVisible();
  await app.box('What to draw').getByText('Door').click();
  await click(app, [0.4, 0.5], [0.5, 0.5]);
  await expectSound(app.page);
  await app.button('Walls').click();
  await app.button('Open door 1').click();
  await app.button('Close door 1').press('Enter');
  await app.button('Open door 1').press('Enter');
  await app.saved();

  await app.restart();
  await app.open('Crypt');
  await expect(app.button('Close door 1')).toBeVisible();
  const { id } = app.stored('Crypt');
  expect(app.call('map.walls', { id }).map(({ kind }) => kind)).toEqual([
    'wall',
    'wall',
    'openDoor',
  ]);
  const { scale, sketches } = app.call('map.get', { id });
  expect([Math.round(scale.width), sketches.length]).toEqual([100, 1]);

  // "8.533" could be read as thousands, so what the box shows must not be read back.
  await app.button('Grid').click();
  await app.box('Number of cells').fill('8.5333');
  await app.button('Set the grid').click();
  await expect(app.box('Number of cells')).toBeHidden();
  await app.button('Grid').click();
  await expect(app.box('Number of cells')).toHaveValue('8.533');
  await app.box('Shape of the cells').selectOption('Hexes in rows');
  await app.button('Set the grid').click();
  await expect.poll(() => app.call('map.get', { id }).grid.shape).toBe('hexRows');
});

test('a region waits for its layer, and a journey moves the clock in one step', async ({ app }) => {
  await app.startWith('sample');
  await app.open('Chart of the Kingdom');
  await app.box('New layer').fill('Rumours');
  await app.box('New layer').press('Enter');
  await app.button('Sketch').click();
  await app.box('Layer to sketch on').selectOption('Rumours');
  await app.button('Walls').click();
  await app.button('Sketch').click();
  await expect(app.page.getByText('Players see it with the layer.')).toBeVisible();
  await app.button('Region').click();
  await click(app, [0.1, 0.6], [0.4, 0.6], [0.3, 0.9], [0.1, 0.6]);
  await app.fill('Label of the pin', 'Wolf country');
  await app.box('Icon').selectOption('Monster');
  await app.box('Layer').selectOption('Rumours');
  await expect(app.box('Selected pin')).toContainText('once you reveal the layer Rumours');
  await app.button('Close the pin').click();
  await click(app, [0.33, 0.64]);
  await expect(app.box('About the pin')).toContainText('Wolf country');
  await app.button('Reveal Rumours to players').click();
  await expect(app.button('Pin: Wolf country')).not.toHaveAttribute('data-unseen');
  await expectSound(app.page);

  const { now } = app.call('campaign.get');
  await app.button('Measure').click();
  await app.button('Highcourt', app.box('Pins')).click();
  await app.button('Brine Gate', app.box('Pins')).click();
  await app.box('Pace').selectOption('On horseback');
  await app.button(/^Travel for 2 days/).click();
  await app.closeReport('The journey');
  expect(Math.floor((app.call('campaign.get').now - now) / 86_400)).toBe(2);
  await app.undo();
  await expect.poll(() => app.call('campaign.get').now).toBe(now);
});
