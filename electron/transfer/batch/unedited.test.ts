import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '#electron/testing.ts';
import { transferring } from '../testing.ts';

test.each([
  ['Diary.md', ''],
  ['people.csv', 'Name,Notes\nDiary,'],
])('a link that finds its entry later is no edit of what came from %s', async (name, head) => {
  const { add, call, load, find } = transferring();
  const file = join(scratchFolder(), name);
  const update = (text) => {
    writeFileSync(file, head + text);
    return load(file, { existing: 'update' });
  };
  await update('Ask [[Widow Tarn]].');
  const tarn = add('npc', 'Widow Tarn');
  await update('Ask [[Widow Tarn]]. Then [[Osk]].');
  const { id, body } = find('Diary');
  expect(body).toBe(`Ask [[#${tarn}]]. Then [[Osk]].`);

  call('entry.update', { id, set: { body: 'Mine: [[Osk]]' } });
  const osk = add('npc', 'Osk');
  await update('Ask [[Widow Tarn]]. Then [[Osk]]. Go.');
  expect(find('Diary').body).toBe(`Mine: [[#${osk}]]`);
});
