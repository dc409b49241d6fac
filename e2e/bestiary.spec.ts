import { writeFileSync } from 'node:fs';
import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

const BITE = 'Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) piercing damage.';

test('imported monsters fill the bestiary, from which one goes into a fight', async ({
  app,
}, info) => {
  const file = info.outputPath('beasts.csv');
  writeFileSync(
    file,
    `Name,CR,Type,AC,HP,Actions\nStoat,1/8,beast,12,3,\nMoat Eel,1/2,beast,13,20,"Bite. ${BITE}"\nWight,3,undead,14,45,`,
  );
  await app.startWith('nothing');
  await app.transfer('Import…');
  await app.box('Files to import').setInputFiles(file);
  await expect(app.page.getByRole('dialog')).toContainText('This creates 3 creatures.');
  await app.button('Import').click();
  await expect(app.page.getByRole('dialog')).toBeHidden();

  await app.restart();
  await app.go('Bestiary');
  await app.box('Least Rating').fill('1/4');
  await app.box('Most Rating').fill('2');
  await expect(app.box('Rows')).toHaveText('1 creature');
  await expect(app.page.getByRole('row', { name: /Moat Eel/ })).toContainText('1/2');
  await expectSound(app.page);
  await app.page
    .getByRole('row', { name: /Moat Eel/ })
    .getByRole('checkbox')
    .check();
  await app.pick('Add to an encounter', 'Drawbridge', '.*Drawbridge');
  await expect(app.page.getByRole('article', { name: 'Drawbridge' })).toContainText('Moat Eel');
  await app.button('Start the encounter').click();
  await expect(app.card('Turn')).toBeVisible();

  await app.go('Bestiary');
  await app.button('Clear filters').click();
  await app.box('Select all').click();
  await app.pick('Add to an encounter', 'Drawbridge');
  const fight = app.page.getByRole('article', { name: 'Drawbridge' });
  await expect(app.button(/^Concealed: show (Stoat|Wight)/)).toHaveCount(2);
  await app.undo();
  await expect(fight).not.toContainText(/Stoat|Wight/);

  await app.open('Moat Eel');
  await expect(app.page.getByRole('article', { name: 'Moat Eel' })).toContainText(BITE);
  await app.editSheet('d20');
  await app.fill('Rating', '1/8');
  await expect(app.box('Rating')).toHaveValue('0.125');
  await expectSound(app.page);
  await app.button('Done editing: d20').click();
  await expect(app.card('d20 stat block')).toContainText('1/8');
});

test('a stat block that a note writes out can fight, and its display settings stay out of sight', async ({
  app,
}, info) => {
  const file = info.outputPath('Stoat.md');
  const block = `**AC** 12\n**HP** 9 (2d8)\n**CR** 1/8\n## Actions\n***Bite.*** ${BITE}`;
  writeFileSync(file, `---\ncssclasses: monster\nlair: Hedge\n---\n${block}`);
  await app.startWith('nothing');
  await app.transfer('Import…');
  await app.box('Files to import').setInputFiles(file);
  await expect(app.dialog).toContainText('This creates 1 creature.');
  await app.button('Import').click();
  await expect(app.dialog).toBeHidden();

  await app.go('At the table');
  await app.box('Note, dice or name').fill('stoat');
  await app.page.keyboard.press('Enter');
  await expect(app.card('Stoat').getByRole('term').first()).toHaveText('lair');
  await app.button('Fight Stoat').click();
  await expect(app.card('Combatants')).toContainText('9/9');
});

test('a creature whose notes draw its block has its sheet folded, and a rest brings back its uses', async ({
  app,
}) => {
  await app.startWith('nothing');
  app.call('ownSystem.start', { from: 'd20' });
  const d20 = {
    printed: { hp: 9, ac: 12 },
    lists: { healing: { a: { name: 'Lick', uses: 2 } } },
    used: { 'roll.heal.a': 1 },
  };
  const body = '```statblock\nname: Stoat\nac: 12\nhp: 9\n```';
  const [actorId] = app.call('entry.create', {
    entries: [{ kind: 'creature', name: 'Stoat', body, sheets: { d20 } }],
  });
  await app.open('Stoat');
  const block = app.card('d20 stat block');
  await expect(block.getByText('Hit points')).toBeVisible();
  await expect(block.getByText('Armour class')).toBeHidden();
  await block.getByText('The whole sheet').click();
  await expect(block.getByText('Armour class')).toBeVisible();
  await expectSound(app.page);

  const uses = block.getByText('Uses of Lick');
  await expect(uses).toBeVisible();
  app.call('deed.perform', { deed: 'd20.creature.rest.long', actorId, given: {} });
  await expect(uses).toBeHidden();
});
