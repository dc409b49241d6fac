import { type App, expect, test } from './app.ts';
import { expectSound } from './looks.ts';

const dialog = (app: App) => app.page.getByRole('dialog').first();
const report = (app: App) => app.card('Report');

test('a spell is designed, learned and cast with real dice, heals by the clock, and undoes', async ({
  app,
}) => {
  await app.startWith('sample');
  await app.create('Spells', 'spell', 'Gust');
  await app.editSheet();
  await app.choose('Add an effect of Omnis Vis', 'Omnis Vis: Minor Control');
  await app.fill('Effect multiplier', '2');
  await app.choose('In play it gives', 'burn');
  await expect(app.button('POW of the spell: 60')).toBeVisible();
  await expect(app.card('Foundation')).toContainText('20 points short');
  await app.button('Suggest one').click();
  await expect(app.button('Foundation points: 20')).toBeVisible();

  await app.openSheet('Sabeth Orrow');
  await expect(app.card('Bloodlines')).toContainText(
    'Anark: yes. Ilsabet Orrow. A parent, born in The Unravel at +45.',
  );
  await app.button('Learn a spell').click();
  await app.pick('Spell', 'Gust');
  await app.goAhead();
  await expect(report(app)).toContainText('Has learned Gust.');
  await app.button('Done').click();

  await app.button('Cast: Gust').click();
  await expect(dialog(app)).toContainText('Choose a target.');
  await app.pick('Targets', 'Goodwife Tansy');
  await app.box('AP of preparing').fill('ten');
  await expect(dialog(app)).toContainText('must be a whole number');
  await app.box('AP of preparing').fill('10');
  await app.box('Link').fill('100');
  await expect(app.chance('Casting chance: 75')).toBeVisible();
  await expectSound(app.page);
  await app.goAhead([55, 90]);
  await expect(report(app)).toContainText('Loses 40 LIF');
  await report(app).getByRole('link', { name: 'Goodwife Tansy' }).click();
  await expect(app.box('Condition')).toContainText('Burns 40');

  await app.restart();
  await app.openSheet('Goodwife Tansy');
  await expect(app.card('Chronicle')).toContainText('Sabeth Orrow casts Gust');
  const hurt = await app.box('Current LIF').inputValue();
  await app.advance('A week');
  await expect(app.box('Current LIF')).not.toHaveValue(hurt);
  await app.undo();
  await expect(app.box('Current LIF')).toHaveValue(hurt);
  await app.undo();
  await expect(app.box('Current LIF')).toHaveValue(String(Number(hurt) + 40));
});

test('the clock stops when a Web is whole, and it is completed and released', async ({ app }) => {
  await app.startWith('sample');
  await app.openSheet('Surveyor’s Lamp');
  await app.page.getByText('Who could make this?').click();
  await expect(app.box('Possible makers').getByRole('row').nth(1)).toContainText(
    /Ilsabet Orrow.*Emberwaste/,
  );
  await expectSound(app.page);

  await app.page.getByTitle('Advance the clock').click();
  await app.box('Advance to a date').fill('31 Smarch');
  await app.button('Advance').click();
  await expect(app.page.getByRole('alert')).toBeVisible();
  await app.box('Stop at the first decision').check();
  await expect(async () => {
    await app.button('A year').click();
    await expect(report(app)).toContainText('Small Dawn has all its POW', { timeout: 500 });
  }).toPass();
  await expect(app.box('Now')).toContainText(/May 1012, 06:00/);
  await expectSound(app.page);
  await app.page.keyboard.press('Escape');

  await app.sidebar.getByRole('link', { name: 'Home' }).click();
  const decision = app.card('Needs a decision').getByRole('checkbox', { name: /Small Dawn/ });
  await decision.click();
  await expect(decision).toBeHidden();
  await app.undo();
  await expect(decision).toBeVisible();

  await app.openSheet('Surveyor’s Lamp');
  await app.button('Complete: Small Dawn').click();
  await app.goAhead([50]);
  await expect(report(app)).toContainText('Small Dawn is finished.');
  await app.button('Done').click();
  await app.button('Release: Small Dawn').click();
  await app.pick('Targets', 'The Long Kiln');
  await app.goAhead([50]);
  await app.button('Done').click();
  await expect(app.box('Charges')).toHaveValue('0');

  await app.restart();
  expect(JSON.stringify(app.call('chronicle.notes'))).not.toContain('Small Dawn');
  await app.openSheet('The Long Kiln');
  await expect(app.card('In force')).toContainText('Small Dawn');
  await app.advance('An hour');
  await expect(app.card('In force')).toBeHidden();
  await app.go('Chronicle');
  await expect(report(app)).toContainText('Small Dawn has ended.');
  await expectSound(app.page);
});

test('a routine, a Link, a Shield and a circle are kept from the sheet', async ({ app }) => {
  await app.startWith('sample');
  await app.openSheet('Sabeth Orrow');
  await app.act('Raise a Shield');
  await app.box('Extra POW').fill('100');
  await expect(app.button('Damage absorbed: 20')).toBeVisible();
  await app.goAhead([30]);
  await app.button('Done').click();
  await expect(app.card('In force')).toContainText('Shield (absorbs 20)');
  await expect(app.box('Current POW')).toHaveValue('30');
  await expect(app.card('Daily routine')).toContainText('Shield, PD: a day of heavy workings');

  await app.pick('Add a Link', 'Tobiah Orrow');
  await app.fill('Link to Tobiah Orrow', '80');
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.keyboard.type('channel');
  await app.page.getByRole('option', { name: 'Channel Act' }).click();
  await app.pick('Target', 'Tobiah Orrow');
  await expect(app.box('Link')).toHaveValue('80');
  await app.page.keyboard.press('Escape');

  await app.fill('Hours of sleep', '0');
  await app.advance('A night’s sleep');
  await expect(app.box('Current POW')).toHaveValue('29');

  await app.openSheet('Brine Gate');
  await app.button('Try to enter: Unity').click();
  await app.pick('Who tries', 'Sabeth Orrow');
  await app.goAhead([3]);
  await expect(report(app)).toContainText('Falls unconscious.');
  await app.button('Done').click();
  await expect(app.card('Circles')).toContainText('Killing pool 0');
  await app.undo();
  await expect(app.card('Circles')).toContainText('Killing pool 90');
});

test('a Web whose maker is gone passes to another, with its investment', async ({ app }) => {
  await app.startWith('sample');
  const making = () => app.stored('Surveyor’s Lamp').sheets.sicarius.webs.web1.making;
  const before = making();
  app.call('trash.add', { ids: [before.makerId] });
  await app.openSheet('Surveyor’s Lamp');
  await app.pick('Made by', 'Odile Corvane');
  await expect.poll(making).toEqual({ ...before, makerId: app.stored('Odile Corvane').id });
});

test('a deed keeps its later answers, and the real die that is typed before Roll the rest', async ({
  app,
}) => {
  await app.startWith('sample');
  await app.open('Verity Plimsoll');
  await app.act('Cross to another realm');
  await app.pick('Destination', 'Emberwaste');
  await app.box('Group that comes along').selectOption('The Party');
  await app.pick('Destination', 'Marrowfen');
  await expect(app.button(/^Destination: Marrowfen/)).toBeVisible();
  await expect(app.box('Group that comes along').locator(':checked')).toHaveText('The Party');
  await app.button('Use real dice').click();
  await app.page.getByRole('textbox', { name: /: 1d100$/ }).fill('00');
  await app.button('Roll the rest').click();
  await expect(report(app).getByTitle('1d100, typed in')).toContainText('100');
});
