import { expect, test } from 'vitest';
import { picture, transferring, zipOf } from '../testing.ts';

// The two kinds of id overlap on purpose: location 1 is entity 2, and entity 1 is a character.
const FILES = {
  'info.json': { kanka_version: '3.9' },
  'campaign.json': { name: 'Tides' },
  'gallery/abc.gif': picture(),
  'gallery/abc.json': { name: 'Face' },
  'gallery/spare.gif': picture(1),
  'gallery/spare.json': { name: 'Harbour' },
  'gallery/def.pdf': '%PDF-1.4',
  'characters/ann_1.json': {
    id: 2,
    name: 'Ann',
    title: '[Captain]',
    characterTraits: [{ name: 'Eyes', entry: 'Grey' }],
    character_traits: [{ name: 'Eyes', entry: 'Grey' }],
    is_private: false,
    location_id: 1,
    organisationMemberships: ['Treasurer', 'Spy'].map((role) => ({ organisation_id: 1, role })),
    entity: {
      id: 1,
      type_id: 1,
      status_id: 3,
      image_uuid: 'abc',
      entry:
        '<p>Of [location:2], and [entity:4|anchor:top|the guild].</p><p>[character:999999]</p>',
      entityTags: [{ tag_id: 1 }],
      entityAttributes: [
        { name: 'Paid', value: 'on', type_id: 3, default_order: 2 },
        { name: 'Money', type_id: 4 },
        { name: 'Wage[range:1,20]', value: 12, default_order: 1 },
      ],
      assets: [
        { type_id: 3, name: 'The Fox', metadata: [] },
        { type_id: 1, name: 'CANARY', image_uuid: 'def' },
      ],
      abilities: [{ ability_id: 9 }],
      relationships: [{ target_id: 4, relation: 'Owes', attitude: '-80', visibility_id: 1 }],
      posts: [
        { name: 'CANARY', entry: '<p>CANARY</p><p>CANARY</p>', visibility_id: 2, position: 1 },
        { name: 'Rumours', entry: '<p>Many.</p>', visibility_id: 1, position: 2 },
      ],
    },
  },
  'locations/inn_2.json': { id: 1, name: 'Inn', entity: { id: 2, type_id: 3, parent_id: 3 } },
  'locations/port_3.json': { id: 2, name: 'Port', entity: { id: 3, type_id: 3 } },
  'organisations/guild_4.json': {
    id: 1,
    name: 'Guild',
    members: [{ character_id: 2 }],
    entity: { id: 4, type_id: 4 },
  },
  'tags/spy_5.json': { id: 1, name: 'spy', entity: { id: 5, type_id: 12 } },
  'tidalGods_31/luck_6.json': { entity: { id: 6, name: 'Luck', type_id: 31, is_private: true } },
  'skills/guile_7.json': { id: 9, name: 'Guile', entity: { id: 7, type_id: 16 } },
};

test('an export gives its entries, places, relations and pictures, and names what it could not read', async () => {
  const { load, find, call, contents } = transferring();
  expect(await load({ 'export.zip': zipOf(FILES) })).toMatchObject({
    created: { npc: 1, place: 2, faction: 1, note: 2, file: 2 },
    links: { resolved: 3, unresolved: 1 },
    warnings: ['Links that lead nowhere keep their words: character 999999.'],
  });
  const ann = find('The Fox');
  expect(ann).toMatchObject({
    body: expect.stringContaining('Of [[#2]], and [[#4|the guild]].\n\n[[character 999999]]'),
    tags: ['spy'],
    picture: expect.any(String),
    path: [{ name: 'Inn' }, { name: 'Port' }],
    relations: [{ other: { name: 'Guild' } }],
    fields: [
      { name: 'Status', value: 'Dead' },
      { name: 'Title', value: '[Captain]' },
      { name: 'Eyes', value: 'Grey' },
      { name: 'Wage', value: '12' },
      { name: 'Paid', value: 'yes' },
    ],
  });
  expect(call('relation.list', { id: ann.id, part: 'typed' }).ties).toMatchObject([
    { type: 'has the ability', other: { name: 'Guile' } },
    { type: 'Owes', attitude: 'hostile', visibility: 'hidden' },
  ]);
  expect(find('Harbour.gif').folders).toMatchObject([{ name: 'Gallery' }]);
  expect(find('Luck')).toMatchObject({ tags: ['private'], folders: [{ name: 'Tidal gods' }] });
  expect(contents().relations).toContainEqual(expect.objectContaining({ note: 'Treasurer, Spy' }));
  expect((await load(FILES)).created).toEqual({});
});

test('everything arrives hidden, and a post for admins stays secret once its entry is revealed', async () => {
  const { load, call } = transferring();
  await load(FILES);
  expect(call('players.search', {}).total).toBe(0);
  call('entry.reveal', { ids: [1], visibility: 'players' });
  const seen = JSON.stringify(call('players.entry', { id: 1 }));
  expect(seen).toContain('Rumours');
  expect(seen).not.toContain('CANARY');
});
