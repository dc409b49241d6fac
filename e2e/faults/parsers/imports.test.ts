// Whatever is imported gives an answer or a refusal, and never a fault or a hang.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillSample } from '#electron/sample/fill.ts';
import { SOUND } from '#electron/testing.ts';
import { transferring } from '#electron/transfer/testing.ts';
import { CALENDARIUM_FILE } from '#shared/features/transfer/sourcePath.ts';
import { SOURCES } from '../sources.ts';

import { fuzz, MARKDOWN, textOf } from './fuzz.ts';

const pathsIn = (value) =>
  Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part).map((path) => [key, ...path]),
  ]);
const HTML = [
  '<p>',
  '</p>',
  '<table>',
  '<tr>',
  '<td>',
  '<img src="%">',
  '<section class="secret">',
  '@UUID[',
  'Actor.',
  ']',
  '{',
  '}',
  '[character:',
  '[entity:',
  '|',
  '[[/r ',
  ']]',
  '&amp;',
  '&#',
];
const wrong = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    true,
    0,
    -1,
    0.5,
    1e21,
    '',
    [],
    [null],
    [[]],
    {},
    'x'.repeat(300),
  ),
  textOf([...HTML, ...MARKDOWN]),
);

/** The same files, with a few of their values swapped for wrong ones. */
const mangled = (files) =>
  fc
    .array(fc.tuple(fc.constantFrom(...pathsIn(files).filter((path) => path.length > 1)), wrong), {
      minLength: 1,
      maxLength: 2,
    })
    .map((swaps) => {
      const copy = structuredClone(files);
      for (const [path, value] of swaps) {
        const holder = path.slice(0, -1).reduce((part, key) => part?.[key], copy);
        if (holder instanceof Object) holder[path.at(-1)] = structuredClone(value);
      }
      return copy;
    });

const note = fc.tuple(
  textOf([
    '\n',
    'tags: ',
    'aliases: ',
    'kind: ',
    'arbiter: ',
    '[',
    ']',
    '{',
    '}',
    '&a ',
    '*a',
    '- ',
    ',',
    'npc',
    '? ',
  ]),
  textOf(MARKDOWN, 20),
);
const vault = note.map(([front, body]) => ({
  'Ash.md': `---\n${front}\n---\n${body}`,
  'B.md': body,
}));

test.each([
  ['a vault', vault],
  ['Foundry documents', mangled(SOURCES.foundry)],
  ['a Kanka export', mangled(SOURCES.kanka)],
  [
    'a Calendarium calendar',
    mangled({ 'Gull.md': 'A ship.', [CALENDARIUM_FILE]: SOURCES.calendarium }),
  ],
])('%s, mangled, is previewed or refused', async (_, files) => {
  const { look } = transferring();
  expect(await fuzz(files, 100, look)).toBe(true);
});

test('our own export, mangled, is refused or leaves a sound campaign that can be read', async () => {
  const sample = transferring(fillSample);
  const pack = JSON.parse(
    readFileSync(
      await sample.save('json', {
        ids: sample.call('table.ids', { query: { list: 'roster' } }).slice(0, 3),
      }),
      'utf8',
    ),
  );
  const { call, load, store } = transferring();
  const reached = fuzz(mangled({ 'pack.json': pack }), 40, async (files) => {
    await load(files, { existing: 'copy' });
    expect(call('campaign.check', {})).toEqual(SOUND);
    for (const id of store().values('SELECT id FROM entries')) call('entry.get', { id });
    call('history.undo', {});
  });
  expect(await reached).toBe(true);
});
