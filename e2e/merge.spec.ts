import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.ts';
import { expectSound } from './looks.ts';

test('a roster is merged with a namesake, and remembers that and its columns', async ({ app }) => {
  await app.startWith('nothing');
  app.call('entry.create', { entries: [{ kind: 'npc', name: 'Vex', body: 'Owes us money.' }] });
  const roster = join(app.home, 'cast.csv');
  const bring = async (text: string) => {
    writeFileSync(roster, text);
    await app.transfer('Import…');
    await app.box('Files to import').setInputFiles(roster);
  };

  await bring('Name,Town,Notes\nVex,Heron,Left-handed.\nOrrin,Heron,');
  await app.box('Town goes to').selectOption('Place');
  await expect(app.dialog).toContainText('This creates 1 place, 2 NPCs.');
  await app.box('What to do with Vex').selectOption('Merge with Vex (Owes us money.)');
  await expect(app.dialog).toContainText('This creates 1 place, 1 NPC, and updates 1 entry.');
  await expectSound(app.page);
  await app.button('Import').click();
  await expect(app.dialog).toBeHidden();

  await app.restart();
  await app.open('Vex');
  await expect(app.page.getByRole('article')).toContainText(/Owes us money\.\s*Left-handed\./);
  await bring('Name,Town,Notes\nOrrin,Heron,\nVex,Heron,Left-handed.');
  await expect(app.box('Town goes to')).toHaveValue('Place');
  await expect(app.dialog).toContainText('This changes nothing.');
});
