import { blankPng } from '#electron/features/maps/testing.ts';
import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';
import { openPlayerScreen, order } from './play.ts';

const breath = {
  name: 'Breath',
  save: 'dex',
  difficulty: 13,
  damage: '2d6',
  area: 'Cone',
  areaSize: 30,
};
const drake = {
  values: { speed: '30 ft.' },
  printed: { hp: 40, initiative: 90 },
  lists: { attacks: { bite: { name: 'Bite', damage: '1d10', reach: 5 } }, actions: { breath } },
};

test('tokens are dragged, led by keys and targeted, and an area picks who is caught', async ({
  app,
}) => {
  await app.startWith('nothing');
  const { page } = app;
  app.call('system.switch', { id: 'sicarius', on: false });
  app.call('ownSystem.start', { from: 'd20' });
  const hero = { d20: { printed: { hp: 20 } } };
  const [id, mapId, ...fighters] = app.call('entry.create', {
    entries: [
      { kind: 'encounter', name: 'Lair' },
      { kind: 'map', name: 'Cave' },
      { kind: 'pc', name: 'Ada', sheets: hero },
      { kind: 'pc', name: 'Bo', sheets: hero },
      { kind: 'npc', name: 'Drake', sheets: { d20: drake } },
    ],
  });
  app.call('picture.set', { id: mapId, base64: blankPng(800, 400).toString('base64') });
  app.call('map.setGrid', { id: mapId, grid: { shape: 'square', cell: 0.05, x: 0.025, y: 0.05 } });
  for (const entryId of fighters) app.call('combatant.add', { id, entryId });
  const token = (name: string) => app.button(new RegExp(`^Token of ${name}`));
  const label = page.locator('.landing');

  await app.open('Lair');
  await app.pick('Put it on a map', 'Cave');
  await app.button('Simulate').click();
  await expect(page.getByRole('row', { name: /Win for Party/ }).getByRole('button')).toHaveCount(3);
  await app.button('Start the encounter').click();
  const form = page.getByRole('form', { name: 'Move of Drake' });
  await token('Ada').click();
  await expect(form).toContainText('Ada is 30 feet away, and Bite reaches 5.');

  const [from, to] = [await token('Drake').boundingBox(), await token('Ada').boundingBox()];
  const y = from.y + from.height / 2;
  await page.mouse.move(from.x + from.width / 2, y);
  await page.mouse.down();
  await page.mouse.move((from.x + to.x + from.width) / 2, y, { steps: 5 });
  await expect(label).toHaveText('15 ft · 15 left');
  await page.mouse.up();
  await expect(form).toContainText('Ada is 15 feet away');
  await token('Drake').press('ArrowLeft');
  await expect(label).toHaveText('5 ft · 10 left');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Drake moves 5 feet (10 left).')).toBeVisible();

  await app.button('Aim Breath').click();
  // The breath starts out aimed at Ada, so its handle lies over her token.
  await token('Ada').press('Enter');
  const caught = page.getByRole('group', { name: 'Caught in the area' });
  await expect(caught.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await caught.getByRole('checkbox', { name: 'Bo' }).uncheck();
  await expectSound(page);
  await app.button('Do it').click();
  await expect(page.getByText(/Breath against Ada/)).toBeVisible();
  await expect(page.getByText(/Breath against Bo/)).toHaveCount(0);

  app.call('combatant.update', { id, combatant: 3, set: { own: { size: 10 } } });
  app.call('screen.show', { id: mapId });
  await app.go('At the table');
  const faces = (await openPlayerScreen(app)).locator('.token > .face');
  await expect(faces).toHaveCount(3);
  const [small, , large] = await faces.evaluateAll((all) => all.map((one) => one.clientWidth));
  expect(large / small).toBeGreaterThan(1.8);

  await app.go('Print');
  await order(app, 'Maps');
  await app.pick('Add an entry', 'Cave');
  await expect(page.getByRole('article', { name: 'Preview' }).locator('pattern')).toHaveCount(1);
});
