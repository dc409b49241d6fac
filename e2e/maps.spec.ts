import { blankPng } from '#electron/features/maps/testing.ts';
import { type App, expect, test } from './app.ts';

const picture = (app: App) => app.box('Map picture').locator('img');
const pin = (app: App, name: string) => app.button(`Pin: ${name}`);

async function choosePicture(app: App, width: number, height: number) {
  const file = { name: 'map.png', mimeType: 'image/png', buffer: blankPng(width, height) };
  await app.box('Map file').setInputFiles(file);
}

async function newMap(app: App) {
  await app.startWith('nothing');
  await app.create('Maps', 'map', 'Coast');
  await choosePicture(app, 800, 600);
  await expect(picture(app)).toBeVisible();
}

/** The place on the screen of a spot on the picture. */
async function at(app: App, x: number, y: number): Promise<[number, number]> {
  await app.box('Map picture').scrollIntoViewIfNeeded();
  const box = await picture(app).boundingBox();
  return [box.x + x * box.width, box.y + y * box.height];
}

async function expectPinAt(app: App, name: string, x: number, y: number) {
  await expect(async () => {
    const [left, top] = await at(app, x, y);
    const box = await pin(app, name).boundingBox();
    expect(Math.hypot(box.x + box.width / 2 - left, box.y + box.height / 2 - top)).toBeLessThan(4);
  }).toPass({ timeout: 5000 });
}

test('a pin is placed, dragged, and stays put on a new picture and after a restart', async ({
  app,
}) => {
  await newMap(app);
  const { mouse } = app.page;
  await app.button('Add a pin').click();
  await mouse.click(...(await at(app, 0.25, 0.5)));
  await app.pick('Links to', '<i>Port</i>', 'Create the place');
  await expect(pin(app, '<i>Port</i>')).toHaveText('<i>Port</i>');
  await app.fill('Label of the pin', 'Quay');

  await mouse.move(...(await at(app, 0.25, 0.5)));
  await mouse.down();
  await mouse.move(...(await at(app, 0.6, 0.3)), { steps: 5 });
  await mouse.up();
  await expect(app.button('Undo: Move the pin Quay on Coast')).toBeVisible();
  await app.undo();
  await expectPinAt(app, 'Quay', 0.25, 0.5);
  await app.button(/^Redo: /).click();
  await expectPinAt(app, 'Quay', 0.6, 0.3);

  await choosePicture(app, 16_001, 10);
  await expect(app.page.getByText('this picture is 16,001 by 10')).toBeVisible();
  await choosePicture(app, 2000, 1000);
  await expect(picture(app)).toHaveJSProperty('naturalWidth', 500);
  await app.fill('Name', 'Shore');
  await app.restart();
  await app.open('<i>Port</i>');
  await app.card('On maps').getByRole('link', { name: 'Shore' }).click();
  await expect(app.box('Label of the pin')).toHaveValue('Quay');
  await expectPinAt(app, 'Quay', 0.6, 0.3);
});

test('a known distance sets the scale, which then measures a route at any zoom', async ({
  app,
}) => {
  await newMap(app);
  const measure = async (...spots: [number, number][]) => {
    for (const spot of spots) await app.page.mouse.click(...(await at(app, ...spot)));
  };
  await app.button('Measure').click();
  await measure([0.2, 0.5], [0.8, 0.5]);
  await app.box('True distance').fill('far');
  await app.button('Set the scale').click();
  await expect(app.card('Map').getByRole('alert')).toContainText('a number above 0');
  await app.box('True distance').fill('60');
  await app.go('Roster');
  await app.open('Coast');
  await expect(app.box('True distance')).toHaveValue('60');
  await app.button('Set the scale').click();
  await expect(app.box('Distance')).toHaveText('60 miles');
  await app.saved();

  await app.restart();
  await app.open('Coast');
  const { width } = await picture(app).boundingBox();
  await app.button('Zoom in').click();
  await expect.poll(async () => (await picture(app).boundingBox()).width).toBeGreaterThan(width);
  await app.button('Measure').click();
  await measure([0.3, 0.3], [0.6, 0.3], [0.6, 0.7]);
  expect(Number.parseFloat(await app.box('Distance').innerText())).toBeCloseTo(60, 0);
});

test('the keyboard alone places, moves and removes a pin', async ({ app }) => {
  await newMap(app);
  await app.button('Add a pin').press('Enter');
  await expect(app.box('Map picture')).toBeFocused();
  await app.page.keyboard.press('Enter');
  await expect(app.button('Links to: Nothing')).toBeFocused();
  await expectPinAt(app, 'Unnamed pin', 0.5, 0.5);
  await app.fill('% across', '10');
  await expectPinAt(app, 'Unnamed pin', 0.1, 0.5);
  await app.button('Close the pin').press('Enter');
  await app.button('Unnamed pin', app.box('Pins')).press('Enter');
  await app.button('Remove the pin').press('Enter');
  await expect(pin(app, 'Unnamed pin')).toBeHidden();
});

test('a pin opens the map inside, which shows the way back', async ({ app }) => {
  await app.startWith('sample');
  await app.open('Chart of the Kingdom');
  await app.button('Fill the window').click();
  await pin(app, 'Brine Gate').click();
  await pin(app, 'The Heron and Lamp').click();
  await expect(app.box('About the pin')).toContainText('rooms over the stable');
  await app.box('Outer maps').getByRole('link', { name: 'Chart of the Kingdom' }).click();
  await expect(pin(app, 'Smugglers’ cache')).toBeVisible();
});

test('players see the revealed pins only, and cannot change the map', async ({ app }) => {
  await app.startWith('sample');
  app.call('entry.reveal', { ids: [app.stored('Salt Carriers').id], visibility: 'hidden' });
  await app.restart();
  await app.open('Chart of the Kingdom');
  await app.button('Smugglers’ cache', app.box('Pins')).click();
  await app.button('Reveal the pin to players').click();
  await expect(app.box('Selected pin')).toContainText('only once they know Salt Carriers');
  await app.button('Highcourt', app.box('Pins')).click();
  await app.button('Hide the pin from players').click();
  await app.saved();

  await app.button('View as players').click();
  await expect(app.box('Map picture').getByRole('button', { name: /^Pin: / })).toHaveText([
    'Brine Gate',
    'The Warden Stone',
  ]);
  await expect(app.button('Add a pin')).toBeHidden();
  await pin(app, 'Brine Gate').click();
  await expect(app.box('Pins').getByRole('button')).toHaveText(['The gate', 'The Heron and Lamp']);
  await expect(app.box('Outer maps')).toContainText('Chart of the Kingdom');
  expect(app.page.url()).toContain('#/players/');
});

test('players follow a labelled pin only where the game master allows it', async ({ app }) => {
  await app.startWith('sample');
  await app.open('Chart of the Kingdom');
  await app.button('Brine Gate', app.box('Pins')).click();
  const allowed = app.box('Players can follow it to Plan of the Harbour');
  await allowed.click();
  await expect(allowed).not.toBeChecked();
  await app.button('View as players').click();
  await expect(app.box('Pins')).toContainText('Brine Gate');
  await expect(app.box('Pins')).toContainText('Open');
  await expect(app.box('Open Plan of the Harbour')).toBeHidden();
});
