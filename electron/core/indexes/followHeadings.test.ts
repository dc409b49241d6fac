import { expect, test } from 'vitest';
import { testCampaign } from '#electron/testing.ts';

function linked(body) {
  const { add, call } = testCampaign();
  const inn = add('note', 'Inn', { body, visibility: 'players' });
  const links = '[[Inn#Cellar|below]]\n\n![[Inn#cellar]]\n\n[[Inn#Yard]]';
  const diary = add('note', 'Diary', { body: links, visibility: 'players' });
  const write = (text) => call('entry.update', { id: inn, set: { body: text } });
  const anchorsIn = (id) => call('entry.get', { id }).body.match(/(?<=\[\[(?:#\d+)?#)\D[^|\]]*/g);
  return { call, inn, diary, write, anchorsIn };
}

test('links follow a heading that is typed anew, in its own notes too', () => {
  const text = (heading) => `[[#Cellar]]\n\n# ${heading}\n\n# Yard`;
  const { inn, diary, write, anchorsIn } = linked(text('Cellar'));
  for (const heading of ['Cel', '', 'Vau', 'Vault']) write(text(heading));
  expect(anchorsIn(diary)).toEqual(['Vault', 'Vault', 'Yard']);
  expect(anchorsIn(inn)).toEqual(['Vault']);
});

test('undo takes the links back, and a heading that moves or goes takes none along', () => {
  const { call, diary, write, anchorsIn } = linked('# Cellar\n\n# Yard');
  write('# Vault\n\n# Yard');
  call('history.undo', {});
  write('# Yard\n\n# Cellar');
  write('# Yard');
  expect(anchorsIn(diary)).toEqual(['Cellar', 'cellar', 'Yard']);
});

test('players never get the name or the text of a hidden heading', () => {
  const { call, inn, diary, write } = linked('%%\n# Cellar\nCANARY\n%%\n\n# Yard');
  write('%%\n# CANARY\nCANARY\n%%\n\n# Yard');
  const seen = call('players.entry', { id: diary });
  expect(JSON.stringify(seen)).not.toMatch(/canary/i);
  expect(seen.body.markdown.split(/\s+/)).toEqual([`[[#${inn}|below]]`, `[[#${inn}#Yard]]`]);
});
