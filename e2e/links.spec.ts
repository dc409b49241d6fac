import { expect, test } from './app.ts';

test('a link in a step or a field finds an entry that is made later', async ({ app }) => {
  await app.startWith('nothing');
  await app.create('Quests', 'quest', 'Heist');
  await app.page.getByRole('textbox', { name: 'New step' }).fill('Bribe [[Widow Tarn]] tonight');
  await app.page.keyboard.press('Enter');
  await app.button('Add a field').click();
  await app.box('Name of the field').press('Enter');
  await expect(app.box('New field')).toBeFocused();
  await app.fill('New field', '[[Widow Tarn|the crone]]');
  await app.create('Places', 'place', 'Widow Tarn');
  await app.fill('Name', 'Black Tarn');
  await expect(app.card('Linked from')).toContainText('Heist');

  await app.open('Heist');
  const step = app.box('Step 1');
  await expect(step).toHaveValue('Bribe [[Black Tarn]] tonight');
  await step.press('Home');
  await app.page.keyboard.type('For [[heist]] now: ', { delay: 30 });
  await app.saved();
  await expect(step).toHaveValue('For [[heist]] now: Bribe [[Black Tarn]] tonight');
  await step.blur();
  await expect(app.card('Steps').getByRole('link')).toHaveText(['Heist', 'Black Tarn']);

  await app.button('Hidden from players').click();
  await app.button('View as players').click();
  await expect(app.page.getByRole('article', { name: 'Heist' })).toBeVisible();
  await app.button('Back to your view').click();
  await app.card('Details').getByRole('link', { name: 'the crone' }).click();
  await expect(app.box('Name')).toHaveValue('Black Tarn');
});

test('a realm in the trash says what becomes of its residents', async ({ app }) => {
  await app.startWith('nothing');
  const add = (entry) => app.call('entry.create', { entries: [entry] })[0];
  const placeId = add({
    kind: 'place',
    name: 'Inn',
    placeId: add({ kind: 'realm', name: 'Vale' }),
  });
  add({ kind: 'npc', name: 'Ann', placeId });
  await app.restart();
  await app.open('Vale');
  await app.button('Move to the trash').click();
  await expect(app.page.getByRole('article')).toContainText('2 entries inside are kept');
});
