// Whatever is imported gives an answer or a refusal, and never a fault or a hang.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillSample } from '#electron/sample/fill.ts';
import { SOUND } from '#electron/testing.ts';
import { picture, transferring } from '#electron/transfer/testing.ts';
import { CALENDARIUM_FILE } from '#shared/features/transfer/sourcePath.ts';
import { SOURCES } from '../sources.ts';

import { fuzz, mangled, MARKDOWN, textOf } from './fuzz.ts';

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

const point = { x: 1, y: 2 };
const BATTLE_MAP = {
  resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 4, y: 4 }, pixels_per_grid: 70 },
  line_of_sight: [[point, { x: 3, y: 2 }]],
  portals: [{ bounds: [point, { x: 1, y: 3 }], closed: true }],
  image: picture().toString('base64'),
};
const box = { x: 0, y: 0, width: 100, height: 50 };
const CANVAS = {
  nodes: [
    { id: 'a', type: 'text', text: 'Ask [[Gull]].', color: '1', ...box },
    { id: 'b', type: 'file', file: 'Gull.md', subpath: '#Crew', ...box },
    { id: 'c', type: 'group', label: 'Port', ...box },
  ],
  edges: [{ id: 'd', fromNode: 'a', toNode: 'b', fromSide: 'top', toEnd: 'none', label: 'owes' }],
};

test.each([
  ['a vault', vault],
  ['a canvas', mangled({ 'Gull.md': 'A ship.', 'Port.canvas': CANVAS })],
  ['a Universal VTT map', mangled({ 'Ford.dd2vtt': BATTLE_MAP })],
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
