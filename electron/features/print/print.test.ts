import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { COMPONENT_NAMES } from '#shared/rules/systems/sicarius/charts/components.ts';
import { testCampaign } from '#electron/testing.ts';

const visibility = 'players';
const STATS = { MI: 50, EN: 50, AG: 50, DX: 50, IN: 50, RE: 50, SP: 50, PE: 50, LU: 50, MAS: 50 };
const sheets = { sicarius: { stats: STATS, skills: { Meditate: { bought: 10 } } } };

function press() {
  const campaign = testCampaign();
  const print =
    (command) =>
    (document, ...ids) =>
      campaign.call(command, { document, ids });
  return { ...campaign, full: print('print.document'), forPlayers: print('players.document') };
}
const profiles = ({ parts }) => parts.flatMap((part) => part.profiles ?? []);
const block = (document, title) =>
  profiles(document)[0].sheets[0].blocks.find((one) => one.title === title);

test('players get the numbers of their own characters, without the working or a hidden level', () => {
  const { add, call, full, forPlayers } = press();
  const realm = add('realm', 'Vael', { level: 17, visibility });
  const ann = add('pc', 'Ann', { placeId: realm, visibility, sheets });
  expect(block(full('sheets', ann), 'Skills').rows).toMatchObject([
    ['Meditate', 'OCC', 10, { value: 35 }, { value: 52 }],
  ]);
  expect(block(forPlayers('sheets', ann), 'Skills').rows).toEqual([['Meditate', 'OCC', 10, 35]]);
  call('print.revealNumbers', { id: realm, visibility });
  expect(block(forPlayers('sheets', ann), 'Skills').rows).toEqual([
    ['Meditate', 'OCC', 10, 35, 52],
  ]);

  call('entry.move', { ids: [ann], placeId: add('place', 'Lair', { placeId: realm }) });
  expect(block(forPlayers('sheets', ann), 'Skills').columns).not.toContain('Chance here');
  expect(profiles(forPlayers('sheets', ann))[0].subtitle).toBe('Player character');
});

test('holding an item is not knowing it, and knowing its numbers is not knowing its maker', () => {
  const { add, call, full, forPlayers } = press();
  const ann = add('pc', 'Ann', { visibility, sheets });
  const components = Object.fromEntries(
    COMPONENT_NAMES.map((name) => [name, { level: 1, rank: 1 }]),
  );
  const maker = { id: add('npc', 'CANARY'), name: 'CANARY', components };
  const web = { name: 'Glow', description: 'Shines. %%CANARY%%', maker };
  const ring = add('item', 'Ring', {
    placeId: ann,
    visibility,
    sheets: { sicarius: { webs: { web } } },
  });
  const dagger = add('item', 'CANARY', { placeId: ann });
  expect(profiles(forPlayers('cards', ring, dagger))).toMatchObject([{ name: 'Ring', sheets: [] }]);
  expect(profiles(forPlayers('sheets', ann))[0].facts).toEqual([
    { label: 'Carries', value: 'Ring' },
  ]);

  call('print.revealNumbers', { id: ring, visibility });
  expect(block(forPlayers('cards', ring), 'Effect').text).toBe('Shines.');
  expect(JSON.stringify(forPlayers('cards', ring))).not.toContain('CANARY');
  expect(block(full('cards', ring), 'Effect').text).toContain('CANARY');
  for (const id of [dagger, 999])
    expect(() => forPlayers('cards', id)).toThrow('Players know of no entry');
});

test("a gazetteer goes depth first, and the players' one stops at a hidden place", () => {
  const { add, full, forPlayers } = press();
  const realm = add('realm', 'Vael', { level: 3, visibility });
  const place = (name, placeId, more = { visibility }) => add('place', name, { placeId, ...more });
  place('Zoo', place('City', realm));
  place('Cell', place('Keep', realm, {}));
  const names = (document) => profiles(document).map(({ name }) => name);
  expect(names(full('gazetteer', realm))).toEqual(['City', 'Zoo', 'Keep', 'Cell']);
  expect(names(forPlayers('gazetteer', realm))).toEqual(['City', 'Zoo']);
  expect(full('gazetteer', realm).head.facts).toContainEqual({
    label: 'Chaos/Order level',
    value: '+3',
  });
  expect(forPlayers('gazetteer', realm).head.facts).toEqual([]);
  expect(() => full('gazetteer', add('npc', 'Ann'))).toThrow('about one realm or place');
});

test("the players' packet has the recap, clues and handouts that they know, and no scenes or cast", () => {
  const { add, call, full, forPlayers } = press();
  const last = add('session', 'One', { visibility });
  call('session.update', { id: last, set: { status: 'played', recap: 'They won.' } });
  const entryId = add('session', 'Two', { visibility });
  call('plotLine.add', { entryId, type: 'scene', text: 'Ambush' });
  call('plotLine.add', { entryId, type: 'clue', text: 'Unknown' });
  call('plotLine.add', {
    entryId,
    type: 'clue',
    text: 'Known',
    visibility,
    aboutId: add('npc', 'Zyx'),
  });
  const memberIds = [
    add('npc', 'Ann', { visibility }),
    add('note', 'Letter', { visibility }),
    add('note', 'Plan'),
  ];
  call('cast.add', { id: entryId, memberIds });
  call('quickNote.add', { text: 'Rain' });

  expect(full('packet', entryId).parts.map(({ title }) => title)).toEqual([
    'Last time',
    'Scenes',
    'Quick notes',
    'Clues',
    'Cast',
    'Handouts',
  ]);
  expect(forPlayers('packet', entryId).parts).toMatchObject([
    { text: { markdown: 'They won.' } },
    { lines: [{ text: { markdown: 'Known' }, lead: undefined }] },
    { profiles: [{ name: 'Letter' }] },
  ]);
});

test("a sheet lists its spells and wounds, and the players' one no hidden spell, cast or known", () => {
  const { add, full, forPlayers } = press();
  const design = { sheets: { sicarius: { effects: { 'Tempus: Haste': true } } } };
  const [open, hidden] = [
    add('spell', 'Hurry', { ...design, visibility }),
    add('spell', 'CANARY', design),
  ];
  const sicarius = {
    ...sheets.sicarius,
    spells: { [open]: {}, [hidden]: {} },
    lasting: { curse: { name: 'CANARY' } },
    lost: { LIF: 30 },
    wounds: { burn: 10 },
  };
  const ann = add('pc', 'Ann', { visibility, sheets: { sicarius } });
  const [[name, ...numbers], second] = block(full('sheets', ann), 'Spells').rows;
  expect([name, second[0]]).toEqual(['CANARY', 'Hurry']);
  const theirs = forPlayers('sheets', ann);
  expect(block(theirs, 'Spells').rows).toEqual([
    ['Hurry', ...numbers.map((cell) => cell.value ?? cell)],
  ]);
  expect(block(theirs, 'Condition').text).toBe('Flesh wounds 20 · Burns 10');
  expect(block(theirs, 'Pools').values[0]).toMatchObject({ label: 'Life', value: '170 of 200' });
  expect(JSON.stringify(theirs)).not.toContain('CANARY');
});

test('a stat block fights with what is held, for players only once they know its numbers', () => {
  const { add, call, full, forPlayers } = press();
  const ann = add('pc', 'Ann', { visibility, sheets });
  const arms = { weapon: 'Knife', attack: 7 };
  const id = add('item', 'Fang', { placeId: ann, visibility, sheets: { sicarius: { arms } } });
  const attacks = (print) =>
    block(print('blocks', ann), 'Attacks').rows.map((row) => row.slice(0, 2));
  expect(attacks(full)).toMatchObject([['Fang', { value: 32 }]]);
  expect(attacks(forPlayers)).toEqual([['Fists', 25]]);
  call('print.revealNumbers', { id, visibility });
  expect(attacks(forPlayers)).toEqual([['Fang', 32]]);
});

test.each(['npc', 'creature'] as const)(
  'an encounter in the cast brings the stat block of a foe of the kind %s once',
  (kind) => {
    const { add, call, full } = press();
    const [session, id, wolf] = [
      add('session', 'One'),
      add('encounter', 'Ambush'),
      add(kind, 'Wolf'),
    ];
    call('combatant.add', { id, entryId: wolf, copies: 3 });
    call('cast.add', { id: session, memberIds: [id] });
    expect(profiles(full('packet', session)).map(({ name }) => name)).toEqual(['Wolf', 'Ambush']);
    expect(call('print.gather', { document: 'blocks', id })).toEqual([wolf]);
  },
);

test('an encounter lists all of its combatants, for the game master alone', () => {
  const { add, call, full, forPlayers } = press();
  const [session, id] = [add('session', 'One'), add('encounter', 'Ambush', { visibility })];
  for (const who of [{ entryId: add('npc', 'Wolf'), copies: 2 }, { name: 'Rat' }])
    call('combatant.add', { id, side: 'Beasts', ...who });
  call('combatant.add', { id, side: 'Us', entryId: add('pc', 'Ann') });
  call('cast.add', { id: session, memberIds: [id] });
  expect(profiles(full('packet', session)).at(-1).facts).toEqual([
    { label: 'Combatants', value: 'Beasts: Wolf 1, Wolf 2, Rat · Us: Ann' },
  ]);
  expect(profiles(forPlayers('sheets', id))[0].facts).toEqual([]);
});

test("the game master is told which spells and gear the players' sheet lacks", () => {
  const { add, call } = press();
  const spells = { [add('spell', 'Hurry', { visibility })]: {}, [add('spell', 'Hex')]: {} };
  const id = add('pc', 'Ann', { visibility, sheets: { sicarius: { ...sheets.sicarius, spells } } });
  add('item', 'Dagger', { placeId: id });
  add('item', 'Ring', { placeId: id, visibility });
  expect(call('print.withheld', { id })).toMatchObject({
    entries: [{ name: 'Dagger' }, { name: 'Hex' }],
    numbers: [{ name: 'Ring' }],
  });
});

test("a name on the players' sheet is text, whatever marks it holds", () => {
  const { add, forPlayers } = press();
  const names = ['Half 50%% off', 'Hex [!secret]', 'Ward [[Ash]]'];
  const spells = Object.fromEntries(
    names.map((name) => [add('spell', name, { visibility }), { shelved: true }]),
  );
  const ann = add('pc', 'Ann', {
    visibility,
    sheets: { sicarius: { ...sheets.sicarius, spells } },
  });
  expect(block(forPlayers('sheets', ann), 'Not in memory').text).toBe(
    names.map((name) => `${name} (in a grimoire)`).join(', '),
  );
});

test('a group brings its members, and too many are refused with the way out', () => {
  const { add, call, full } = press();
  const [band, ann, realm] = [add('group', 'Band'), add('npc', 'Ann'), add('realm', 'Vael')];
  call('relation.add', { ids: [ann], type: 'member', otherId: band });
  expect(call('print.gather', { document: 'blocks', id: band })).toEqual([ann]);
  expect(() => call('print.gather', { document: 'cards', id: band })).toThrow('nothing to add');

  const many = (kind, count) =>
    call('entry.create', {
      entries: range(count).map(() => ({ kind, name: 'X', placeId: realm })),
    });
  expect(() => full('blocks', ...many('npc', 201))).toThrow('Print it in parts');
  expect(() => call('print.gather', { document: 'blocks', id: realm })).toThrow(
    'more than the 200',
  );
  many('place', 501);
  expect(() => full('gazetteer', realm)).toThrow('more than 500 places');
});

test('a packet spells its date as the campaign’s dates are spelled', () => {
  const { add, call, full } = press();
  const id = add('session', 'One');
  call('session.update', { id, set: { date: '2027-01-15' } });
  expect(JSON.stringify(full('packet', id))).toContain('15 January 2027');
});

test('the keys that told Obsidian how to show a note are not printed', () => {
  const { add, full } = press();
  const fields = ['cssclasses', 'obsidianUIMode', 'Price'].map((name) => ({ name, value: 'x' }));
  const [card] = profiles(full('cards', add('item', 'Lamp', { fields })));
  expect(card.fields.map(({ name }) => name)).toEqual(['Price']);
});
