import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, SOUND, testCampaign } from '#electron/testing.ts';
import { APPLICATION_ID, MIGRATIONS } from '../file/schema.ts';
import Database from 'better-sqlite3';
import { Campaign } from '../campaign.ts';
import { FEATURES } from '#electron/host/features.ts';

const LINK = 'Ask [[Widow Tarn]].';

/** Writes a link into every place that takes Markdown. */
function writeEverywhere({ add, call }) {
  const note = add('note', 'Diary', { body: LINK, fields: [{ name: 'Patron', value: LINK }] });
  const [map, quest, session, table] = ['map', 'quest', 'session', 'table'].map((kind) =>
    add(kind, `A ${kind}`),
  );
  const [ann, bob] = [add('npc', 'Ann'), add('npc', 'Bob')];
  call('pin.add', { mapId: map, x: 0, y: 0, label: LINK, note: LINK });
  call('plotLine.add', { entryId: quest, type: 'step', text: LINK });
  call('plotLine.add', { entryId: session, type: 'scene', text: LINK, notes: LINK });
  call('session.update', { id: session, set: { recap: LINK } });
  call('rolls.addRow', { tableId: table, text: LINK });
  call('relation.add', { ids: [ann], type: 'parent', otherId: bob, note: LINK });
  call('event.create', {
    events: [
      { name: 'Wake', notes: LINK },
      { name: 'Duel', notes: LINK, entryId: note },
    ],
  });
  call('quickNote.add', { text: LINK });
}
const PLACES = 13;

const WAYS = {
  'is made':
    ({ add }) =>
    () =>
      add('npc', 'Widow Tarn'),
  'is renamed': ({ add, call }) => {
    const id = add('npc', 'Old woman');
    return () => (call('entry.update', { id, set: { name: 'widow tarn' } }), id);
  },
  'gets the alias': ({ add, call }) => {
    const id = add('npc', 'Old Widow Tarn');
    return () => (call('entry.update', { id, set: { aliases: ['Widow Tarn'] } }), id);
  },
  'is restored': ({ add, call }) => {
    const id = add('npc', 'Widow Tarn');
    call('trash.add', { ids: [id] });
    return () => (call('trash.restore', { ids: [id] }), id);
  },
  'loses its namesake': ({ add, call }) => {
    const [id, twin] = [add('npc', 'Widow Tarn'), add('npc', 'Widow Tarn')];
    return () => (call('trash.add', { ids: [twin] }), id);
  },
  'is imported':
    ({ call }) =>
    async () => {
      const folder = scratchFolder();
      writeFileSync(join(folder, 'Widow Tarn.md'), 'She weeps.');
      await call('transfer.import', { source: folder });
      return call('link.resolve', { names: ['Widow Tarn'] })[0];
    },
};

const countIn = (snapshot, text) => JSON.stringify(snapshot).split(text).length - 1;

test.each(Object.entries(WAYS))('every link finds an entry that %s', async (_, prepare) => {
  const campaign = testCampaign();
  const { call, snapshot } = campaign;
  const arrive = prepare(campaign);
  writeEverywhere(campaign);
  const before = snapshot();
  expect(countIn(before, LINK)).toBe(PLACES);

  const id = await arrive();
  expect(countIn(snapshot(), `Ask [[#${id}`)).toBe(PLACES);
  expect(call('link.backlinks', { id }).total).toBeGreaterThanOrEqual(6);
  expect(call('audit.list', {}).checks).toEqual([]);
  expect(call('campaign.check', {})).toEqual(SOUND);

  call('history.undo', {});
  expect(snapshot()).toEqual(before);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('a link to an entry that exists is resolved wherever it is written', () => {
  const campaign = testCampaign();
  const id = campaign.add('npc', 'Widow Tarn');
  writeEverywhere(campaign);
  expect(countIn(campaign.snapshot(), `Ask [[#${id}]].`)).toBe(PLACES);
});

test('a note that comes out of the trash finds what was made meanwhile', () => {
  const { add, call, get } = testCampaign();
  const note = add('note', 'Diary', { body: LINK });
  call('trash.add', { ids: [note] });
  const id = add('npc', 'Widow Tarn');
  call('trash.restore', { ids: [note] });
  expect(get(note).body).toBe(`Ask [[#${id}]].`);
});

test('a name takes no links on its way to a longer one', () => {
  const { add, call, get } = testCampaign();
  const note = add('note', 'Diary', { body: '[[Ann]] and [[Anna]]' });
  const id = add('npc', 'New NPC');
  for (const name of ['An', 'Ann', 'Anna']) call('entry.update', { id, set: { name } }, 'typing');
  expect(get(note).body).toBe(`[[Ann]] and [[#${id}]]`);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('resolving is no conflict for an open editor, and no edit in the history of the note', () => {
  const { add, call, get } = testCampaign();
  const note = add('note', 'Diary', { body: LINK });
  const id = add('npc', 'Widow Tarn');
  expect(call('history.list', { entryId: id }).total).toBe(1);
  expect(call('version.list', { id: note })).toEqual([]);
  const edit = { id: note, set: { body: `${LINK} Soon.` }, base: { body: LINK } };
  call('entry.update', edit);
  expect(get(note).body).toBe(`Ask [[#${id}]]. Soon.`);
  expect(() => call('entry.update', edit)).toThrow('changed somewhere else');
});

test.each([
  ['an alias', 'Fear [[The Masked Man]].', { aliases: ['The Masked Man'] }],
  ['a label', 'Fear [[Duke Orm|a stranger]].', { name: 'Duke Orm' }],
])('players do not learn who is behind %s, though the game master does', (_, body, set) => {
  const { add, call } = testCampaign();
  const note = add('note', 'Rumours', { body, visibility: 'players' });
  const id = add('npc', 'The Duke', { visibility: 'players' });
  const seen = () => call('players.entry', { id: note });
  const before = seen();
  call('entry.update', { id, set });
  call('campaign.reindex', {});
  expect(seen()).toEqual(before);
  expect(call('link.backlinks', { id }).entries).toMatchObject([
    { id: note, excerpt: { before: 'Fear ' } },
  ]);
  expect(call('audit.list', {}).checks).toEqual([]);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('a disguise holds in whatever order its note and its entry are revealed', () => {
  const { add, call } = testCampaign();
  const body = 'Fear [[The Masked Man]], [[Duke Orm|a stranger]].';
  const ids = [
    add('note', 'Before', { body }),
    add('note', 'Open', { body, visibility: 'players' }),
  ];
  const duke = add('npc', 'Duke Orm', { aliases: ['The Masked Man'] });
  call('entry.reveal', { ids: [...ids, duke], visibility: 'players' });
  for (const id of ids)
    expect(call('players.entry', { id }).body.markdown).toBe('Fear (unknown), a stranger.');
  expect(call('link.backlinks', { id: duke }).total).toBe(2);
});

test('a disguised link follows a rename, past a namesake on the way, and back with undo', () => {
  const { add, call, get } = testCampaign();
  const note = add('note', 'Rumours', { body: '[[Duke Orm|a stranger]]' });
  const id = add('npc', 'Duke Orm');
  add('npc', 'Ann');
  for (const name of ['An', 'Ann', 'Anna']) call('entry.update', { id, set: { name } }, 'typing');
  expect(get(note).body).toBe('[[Anna|a stranger]]');
  expect(call('link.backlinks', { id }).total).toBe(1);
  expect(call('campaign.check', {})).toEqual(SOUND);
  call('history.undo', {});
  expect(get(note).body).toBe('[[Duke Orm|a stranger]]');
});

test('reverting the making of an entry gives its links their names back, in notes edited since', () => {
  const { add, call, get } = testCampaign();
  const [note, emptied] = ['Diary', 'Scrap'].map((name) => add('note', name, { body: LINK }));
  const id = add('npc', 'Widow Tarn');
  const [making] = call('history.list', {}).steps;
  call('entry.update', { id: note, set: { body: `Soon. Ask [[#${id}]].` } });
  call('entry.update', { id: emptied, set: { body: '' } });
  call('history.revert', { id: making.id });
  expect([get(note).body, get(emptied).body]).toEqual([`Soon. ${LINK}`, '']);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('a hidden entry that is made for a link changes nothing for players', () => {
  const { add, call } = testCampaign();
  const body = '[[Widow Tarn]], [[Widow Tarn|a crone]], [[Widow Tarn|Tarn]]\n\n![[Widow Tarn]]';
  const note = add('note', 'Rumours', { body, visibility: 'players' });
  const before = call('players.entry', { id: note });
  add('npc', 'Widow Tarn', { body: 'CANARY' });
  expect(call('players.entry', { id: note })).toEqual(before);
});

test('a campaign of format 1 has its links resolved when it is opened', () => {
  const file = join(scratchFolder(), 'old.arbiter');
  const database = new Database(file);
  database.exec(`${MIGRATIONS[0]}
    PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = 1;
    INSERT INTO campaign VALUES (1, 'Old', 0);
    INSERT INTO entries (uuid, kind, name, aliases, tags, details)
    VALUES ('a', 'note', 'Diary', '[]', '[]', '{}'), ('b', 'note', 'Widow Tarn', '[]', '[]', '{}');
    INSERT INTO bodies VALUES (1, '${LINK}')`);
  database.close();
  const campaign = Campaign.open(file, FEATURES);
  expect(campaign.call('entry.get', { id: 1 }).body).toBe('Ask [[#2]].');
  expect(campaign.call('history.list', {}).total).toBe(0);
  campaign.close();
});

test('a label that is part of the name hides nothing, so players can follow it', () => {
  const { add, call } = testCampaign();
  const note = add('note', 'Rumours', { body: '[[Duke Orm|the Duke]]', visibility: 'players' });
  const id = add('npc', 'Duke Orm', { visibility: 'players' });
  expect(call('players.entry', { id: note }).body.markdown).toBe(`[[#${id}|the Duke]]`);
});
