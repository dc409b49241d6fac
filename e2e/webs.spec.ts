import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

test.beforeEach(async ({ app }) => {
  await app.startWith('roster');
  await app.go('Magic library');
});

test('an idea becomes a Web, which is tuned for its maker', async ({ app }) => {
  await app.button('Start from an idea').click();
  await app.box('What it should do').fill('Throws fire when a foe comes near, three times a day');
  await app.box('What is it called?').fill('Ember');
  await expect(app.dialog).toContainText('It does 3 heat or cold damage for each point of margin.');
  await expect(app.box('How many times a day?')).toHaveValue('3');
  await expectSound(app.page);
  await app.button('Go on in the full forge').click();
  await app.page.getByText('Tune it for a maker and a realm').click();
  await app.pick('Who makes it', 'Ysolde');
  await expect(app.page.getByRole('table', { name: 'Designs' })).toBeVisible();
  await expectSound(app.page);
  await app.button('Take this design: Hold 2 uses a day.').click();
  await expect(app.card('Web: Ember')).toContainText('can set it off twice a day');
  await app.restart();
  await app.openSheet('Ember');
  await expect(app.button('Hung Spell Rank: 111')).toBeVisible();
  await app.undo();
  await expect(app.card('Web: Ember')).toContainText('can set it off 3 times a day');
});

test('spells and treasure are added from the library, and undone', async ({ app }) => {
  await expect(app.button('Add all 60')).toBeVisible();
  await app.box('Find').fill('honey');
  await app.button('Add Wading in Honey').click();
  await expect(app.page.getByRole('link', { name: 'In the campaign' })).toBeVisible();
  await app.undo();
  await expect(app.button('Add Wading in Honey')).toBeVisible();

  await app.page.getByRole('radiogroup', { name: 'Show' }).getByText('Treasure').click();
  await app.choose('How much', 'A vault');
  await expectSound(app.page);
  await app.button(/^Add all/).click();
  await app.page.getByRole('link', { name: 'In the campaign' }).first().click();
  await expect(app.page.getByRole('article')).toContainText('In play');
});

test('a Web that waits for a wound goes off when its holder loses life', async ({ app }) => {
  await app.button('Start from an idea').click();
  await app.box('What it should do').fill('heals the wearer when wounded, three times a day');
  await app.box('What is it called?').fill('Mender');
  await app.button('Make it').click();
  await expect(app.page.getByRole('article')).toContainText('A wound to its holder');
  app.call('entry.move', { ids: [app.idOf('Mender')], placeId: app.idOf('Ysolde') });
  await app.open('Ysolde');
  await app.changePool('Life', '-20');
  await expect(app.card('Report')).toContainText('The wound sets off Mender.');
});
