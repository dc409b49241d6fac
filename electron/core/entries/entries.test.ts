import { expect, test } from 'vitest';
import { DAY, YEAR } from '#shared/rules/calendar/units.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

test('an entry is hidden from players until it is revealed', () => {
  const { add, get } = testCampaign();
  expect(get(add('npc', 'Zyx', { fields: [{ name: 'Motive', value: 'greed' }] }))).toMatchObject({
    visibility: 'hidden',
    fields: [{ visibility: 'hidden' }],
  });
});

test('a group takes its members along, and they their items; a faction does not', () => {
  const { add, call, get } = testCampaign();
  const [home, away] = [add('realm', 'Home'), add('realm', 'Away', { level: 30 })];
  const [party, guild, hero] = [
    add('group', 'Party'),
    add('faction', 'Guild'),
    add('pc', 'Hero', { placeId: home }),
  ];
  const ring = add('item', 'Ring', { placeId: add('item', 'Pouch', { placeId: hero }) });
  for (const otherId of [party, guild])
    call('relation.add', { ids: [hero], type: 'member', otherId });

  call('entry.move', { ids: [guild], placeId: away });
  expect(get(ring).realm.name).toBe('Home');
  call('entry.move', { ids: [party], placeId: away });
  expect(get(ring).realm).toMatchObject({ name: 'Away', level: 30 });
  expect(call('realm.census', {})[away].items.count).toBe(2);
});

test('a realm comes back from the trash with its twenty NPCs', () => {
  const { add, call, get } = testCampaign();
  const realm = add('realm', 'Vael', { level: -12 });
  const ids = Array.from({ length: 20 }, (_, index) =>
    add('npc', `Guard ${index}`, { placeId: realm, body: 'Serves [[Vael]].' }),
  );
  call('trash.add', { ids: [realm] });
  expect(get(ids[0]).realm).toBeNull();
  expect(call('search', { text: 'vael' })).toEqual([]);
  call('trash.restore', { ids: [realm] });
  expect(call('realm.census', {})[realm].roster.count).toBe(20);
  expect(call('link.backlinks', { id: realm }).total).toBe(20);
});

test('emptying the trash drops what a deleted holder carried where they stood', () => {
  const { add, call, get } = testCampaign();
  const realm = add('realm', 'Vael');
  const holder = add('npc', 'Oswin', {
    placeId: realm,
    body: 'text',
    fields: [{ name: 'a', value: 'b' }],
  });
  const sword = add('item', 'Sword', { placeId: holder });
  call('trash.add', { ids: [holder] });
  call('trash.empty', {});
  expect(get(sword).path.map(({ name }) => name)).toEqual(['Vael']);
  expect(call('campaign.check', {})).toEqual(SOUND);
  call('history.undo', {});
  expect(get(holder)).toMatchObject({ body: 'text', trashed: true });
});

test('a stale edit is refused, but a change to another value is no conflict', () => {
  const { add, call, get } = testCampaign();
  const id = add('npc', 'Oswin', { body: 'old' });
  call('entry.update', { id, set: { name: 'Sir Oswin' } });
  call('entry.update', { id, set: { body: 'theirs' }, base: { body: 'old' } });
  expect(() => call('entry.update', { id, set: { body: 'mine' }, base: { body: 'old' } })).toThrow(
    'changed somewhere else',
  );
  expect(get(id).body).toBe('theirs');
});

test('a sheet keeps data that this version does not know', () => {
  const { add, call, get } = testCampaign();
  const id = add('npc', 'Oswin', {
    sheets: { sicarius: { fromTheFuture: [1], skills: { Sword: { mood: 'grim' } } } },
  });
  call('sheet.update', {
    ids: [id],
    system: 'sicarius',
    patch: { skills: { Sword: { bought: 5 } } },
  });
  expect(get(id).sheets.sicarius).toMatchObject({
    fromTheFuture: [1],
    skills: { Sword: { mood: 'grim', bought: 5 } },
  });
});

test('"changes from today" keeps the level that people were born under; a correction rewrites it', () => {
  const { add, call, get } = testCampaign();
  const { now } = call('campaign.get', {});
  const realm = add('realm', 'Vael');
  const native = add('npc', 'Oswin', {
    placeId: realm,
    originId: realm,
    details: { bornAt: now - 34 * YEAR },
  });
  const levels = () => [get(native).origin.level, get(native).realm.level];
  expect(levels()).toEqual([null, null]);
  call('realm.changeLevel', { id: realm, level: -12 });
  call('realm.correctLevel', { id: realm, level: -10 });
  expect(levels()).toEqual([-10, -10]);
  call('realm.changeLevel', { id: realm, level: 5, reason: 'A comet' });
  call('realm.changeLevel', { id: realm, level: 9, at: now + DAY });
  expect(levels()).toEqual([-10, 5]);
  call('campaign.update', { set: { now: now + DAY } });
  expect(levels()).toEqual([-10, 9]);
});

test('what if lists occult skills and Webs, with Shift moving the other way, and changes nothing', () => {
  const { add, call, snapshot } = testCampaign();
  const id = add('realm', 'Vael', { level: -12 });
  const sheets = (skills) => ({ sicarius: { skills } });
  add('npc', 'Soldier', { placeId: id, sheets: sheets({ Sword: { bought: 50 } }) });
  const mage = add('npc', 'Mage', {
    placeId: id,
    sheets: sheets({ Web: { bought: 50 }, Shift: { bought: 20 } }),
  });
  add('item', 'Wand', {
    placeId: mage,
    sheets: { sicarius: { webs: { a: { name: 'Spark', HSR: 80 } } } },
  });
  const before = snapshot();
  const changes = (list) =>
    call('realm.whatIf', { id, level: 8, list }).entries.flatMap((entry) =>
      entry.changes.map((change) => [
        entry.name,
        change.before.label,
        change.before.value,
        change.after.value,
      ]),
    );
  expect(changes('roster')).toEqual([
    ['Mage', 'Web chance', 38, 58],
    ['Mage', 'Shift chance', 32, 12],
  ]);
  expect(changes('items')).toEqual([['Wand', 'Spark chance', 68, 88]]);
  expect(snapshot()).toEqual(before);
});

test('a picture is stored once and comes back whole', () => {
  const { add, call, get, withDatabase } = testCampaign();
  const ids = [add('npc', 'One'), add('npc', 'Two')];
  for (const id of ids) call('picture.set', { id, base64: PIXEL });
  expect(call('picture.get', { hash: get(ids[0]).picture })).toEqual({
    mediaType: 'image/png',
    size: atob(PIXEL).length,
    base64: PIXEL,
  });
  expect(
    withDatabase((database) => database.prepare('SELECT hash FROM pictures').all()),
  ).toHaveLength(1);
});

test.each([
  [
    'realm.changeLevel',
    { id: 1, level: 51 },
    'The level must be a whole number from −50 to +50, not 51.',
  ],
  ['realm.changeLevel', { id: 3, level: 1 }, 'Oswin is not a realm.'],
  [
    'sheet.update',
    { ids: [3], system: 'sicarius', patch: { stats: { MI: 'x' } } },
    'MI must be a whole number from 0 to 9,999, not "x".',
  ],
  ['sheet.update', { ids: [3, 2], system: 'solar', patch: {} }, 'Inn has no sheet'],
  ['entry.update', { id: 3, set: { name: '  ' } }, 'A name cannot be empty.'],
  ['entry.changeKind', { ids: [3], kind: 'custom' }, 'one of your own kinds'],
  ['entry.update', { id: 3, set: { nme: 'x' } }, 'Unrecognized key: "nme"'],
  ['entry.move', { ids: [2], placeId: 2 }, 'Inn would be inside itself.'],
  ['entry.move', { ids: [1], placeId: 3 }, 'no way to put the realm Vael in the NPC Oswin'],
  ['entry.get', { id: 99 }, 'There is no entry 99'],
  ['relation.add', { ids: [3], type: 'parent', otherId: 4 }, 'would be their own ancestor'],
  ['picture.set', { id: 3, base64: btoa('<html><svg/></html>') }, 'not a PNG, JPEG'],
  [
    'chart.set',
    { chart: 'sicarius.range', row: 'Touch', column: 'Factor', value: -1 },
    'from 0 to 10,000, not −1',
  ],
  ['constructor', {}, 'There is no command named "constructor".'],
])('%s with %j is refused with its cause, and changes nothing', (command, input, message) => {
  const { add, call, dispatch, snapshot } = testCampaign();
  add('place', 'Inn', { placeId: add('realm', 'Vael') });
  const parent = add('npc', 'Oswin');
  call('relation.add', { ids: [add('npc', 'Child')], type: 'parent', otherId: parent });
  const before = snapshot();
  expect(() => dispatch(command, input)).toThrow(message);
  expect(snapshot()).toEqual(before);
});
