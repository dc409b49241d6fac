import { expect, test } from 'vitest';
import { picture, transferring, zipOf } from '../testing.ts';

// The two kinds of id overlap on purpose: location 1 is entity 2, and entity 1 is a character.
const FILES = {
  'info.json': { kanka_version: '3.9' },
  'campaign.json': { name: 'Tides' },
  'gallery/abc.gif': picture(),
  'gallery/abc.json': { name: 'Face' },
  'characters/ann_1.json': {
    id: 2,
    name: 'Ann',
    title: 'Captain',
    is_dead: true,
    is_private: false,
    location_id: 1,
    organisationMemberships: ['Treasurer', 'Spy'].map((role) => ({ organisation_id: 1, role })),
    entity: {
      id: 1,
      type_id: 1,
      image_uuid: 'abc',
      entry:
        '<p>Of [location:2], and [entity:4|anchor:top|the guild].</p><p>[character:999999]</p>',
      entityTags: [{ tag_id: 1 }],
      entityAttributes: [{ name: 'Wage', value: 12 }],
      assets: [{ type_id: 3, name: 'The Fox' }],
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
  'organisations/guild_4.json': { id: 1, name: 'Guild', entity: { id: 4, type_id: 4 } },
  'tags/spy_5.json': { id: 1, name: 'spy', entity: { id: 5, type_id: 12 } },
};

test('an export gives its entries, places, relations and pictures, and names what it could not read', async () => {
  const { load, find, call, contents } = transferring();
  expect(await load({ 'export.zip': zipOf(FILES) })).toMatchObject({
    created: { npc: 1, place: 2, faction: 1 },
    links: { resolved: 2, unresolved: 1 },
    warnings: [
      'Kanka\'s "abilities" are not imported, of: Ann.',
      'Links that lead nowhere keep their words: character 999999.',
    ],
  });
  const ann = find('The Fox');
  expect(ann).toMatchObject({
    body: expect.stringContaining('Of [[#2]], and [[#4|the guild]].\n\n[[character 999999]]'),
    tags: ['spy'],
    picture: expect.any(String),
    path: [{ name: 'Inn' }, { name: 'Port' }],
    relations: [{ other: { name: 'Guild' } }],
    fields: [
      { name: 'Title', value: 'Captain' },
      { name: 'Dead', value: 'yes' },
      { name: 'Wage', value: '12' },
    ],
  });
  expect(call('relation.list', { id: ann.id, part: 'typed' }).ties).toMatchObject([
    { type: 'Owes', attitude: 'hostile', visibility: 'hidden' },
  ]);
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
