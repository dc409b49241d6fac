import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesIn, transferring } from '../testing.ts';

const BITE =
  'Melee Weapon Attack: +5 to hit, reach 10 ft. Hit: 10 (2d6 + 3) piercing damage plus 2 (1d4) cold damage.';
const SPRAY =
  'Brine fills a 15-foot cone. Those in it make a DC 12 Dexterity saving throw, taking 7 (2d6) cold damage, or half as much if they succeed.';
const EEL = {
  index: 'moat-eel',
  name: 'Moat Eel',
  size: 'Large',
  type: 'beast',
  armor_class: [{ type: 'natural', value: 14 }],
  hit_points: 26,
  hit_dice: '4d10',
  speed: { walk: '5 ft.', swim: '40 ft.' },
  strength: 16,
  dexterity: 12,
  constitution: 12,
  intelligence: 2,
  wisdom: 10,
  charisma: 4,
  proficiencies: [
    { value: 3, proficiency: { name: 'Saving Throw: DEX', url: '' } },
    { value: 9, proficiency: { name: 'Skill: Stealth', url: '' } },
  ],
  damage_resistances: ['cold'],
  challenge_rating: 0.5,
  habitat: 'Moats',
  special_abilities: [{ name: 'Slick', desc: 'Nobody can *hold* it.' }],
  actions: [
    { name: 'Multiattack', desc: 'It makes two bite attacks.' },
    { name: 'Bite', desc: BITE },
    { name: 'Spray', desc: SPRAY, usage: { type: 'recharge on roll', min_value: 5 } },
  ],
};

function bestiary() {
  const campaign = transferring();
  const { call, find, store } = campaign;
  return {
    ...campaign,
    sheet: (name) =>
      JSON.parse(
        store().value(
          "SELECT data FROM sheets WHERE system = 'd20' AND entry_id = ?",
          find(name).id,
        ),
      ),
    numbers: (name) =>
      Object.fromEntries(
        Object.entries(call('sheet.figures', { id: find(name).id, system: 'd20' })).map(
          ([key, { value }]) => [key, value],
        ),
      ),
    site: async (options = {}) =>
      Object.values(filesIn(await campaign.save('html', options))).join('\n'),
    listed: (list, query = {}, columns = []) =>
      call('table.page', { query: { list, ...query }, columns, offset: 0, limit: 50 }).rows,
  };
}

test('an SRD monster brings the d20 system, and keeps only the numbers that its formulas miss', async () => {
  const { load, sheet, numbers, site, listed, call } = bestiary();
  await load({ 'monsters.json': [EEL] });
  expect(numbers('Moat Eel')).toMatchObject({
    hp: 26,
    ac: 14,
    dexSave: 3,
    strSave: 3,
    'attacks.row1.toHit': 5,
  });
  const { printed, lists } = sheet('Moat Eel');
  expect(printed).toEqual({ ac: 14, 'skills.row1.bonus': 9 });
  expect(lists.attacks.row1).toMatchObject({
    damage: '2d6',
    extraDamage: '1d4',
    reach: 10,
    multiattack: 2,
  });
  expect(lists.actions.row2).toMatchObject({
    name: 'Spray',
    recharge: '5-6',
    save: 'dex',
    half: true,
    area: 'Cone',
  });
  const pages = await site();
  for (const text of [BITE, SPRAY, 'Nobody can *hold* it.', 'Moats', 'swim 40 ft.'])
    expect(pages).toContain(text);
  expect(listed('roster')).toEqual([]);

  call('sheet.update', {
    ids: [listed('bestiary')[0].id],
    system: 'd20',
    patch: { conditions: { covered: {} } },
  });
  expect(numbers('Moat Eel').ac).toBe(16);
});

test('a monster in the 2024 form has its spells, which its text leaves out', async () => {
  const { load, sheet } = bestiary();
  const spells = [
    { name: 'Fog', url: '', usage: { type: 'at will' } },
    { name: 'Flood', url: '', usage: { type: 'per day', times: 2 } },
  ];
  const actions = [{ name: 'Spellcasting', desc: 'It casts:', spellcasting: { spells } }];
  await load({ 'monsters.json': [{ ...EEL, actions }] });
  const { row1 } = sheet('Moat Eel').lists.actions;
  expect(Object.values(row1)).toContain('It casts: Fog (at will), Flood (2/Day).');
  expect(row1.uses).toBeUndefined();
});

test('an encounter gets a copy of the monster that opens it, and takes its rules', async () => {
  const { load, add, find, call } = bestiary();
  await load({ 'monsters.json': [EEL] });
  const id = add('encounter', 'Drawbridge');
  call('combatant.add', { id, entryId: find('Moat Eel').id });
  call('encounter.start', { id });
  expect(call('encounter.get', { id })).toMatchObject({
    mode: 'd20.fight',
    combatants: [{ role: 'copy', sheet: { printed: { ac: 14 } } }],
  });
});

test('a block can name an imported monster, whose numbers players get only once they know them', async () => {
  const { load, add, find, call, save } = bestiary();
  await load({ 'monsters.json': [EEL] });
  const body = '```statblock\ncreature: Moat Eel\nhp: 31\n```';
  const [moat, eel] = [add('note', 'Moat', { body }), find('Moat Eel').id];
  const page = async (options) =>
    Object.entries(filesIn(await save('html', options))).find(([path]) =>
      path.endsWith('/Moat.html'),
    )[1];
  expect(await page({})).toMatch(/Armor Class\W+\w*\W+14[^]*Hit Points\W+\w*\W+31[^]*Brine fills/);
  call('sheet.update', {
    ids: [eel],
    system: 'd20',
    patch: {
      values: { senses: 'smell%%CANARY%%' },
      lists: { secrets: { a: { order: 0, name: 'Lair', text: 'CANARY' } } },
    },
  });
  call('entry.reveal', { ids: [moat, eel], visibility: 'players' });
  expect(await page({ players: true })).not.toContain('Brine');
  call('print.revealNumbers', { id: eel, visibility: 'players' });
  expect(await page({ players: true })).toContain('Brine');
  expect(await page({ players: true })).not.toContain('CANARY');
});

test('on a page, a monster has its lists under their titles, its bonuses signed and its rating as a fraction', async () => {
  const { load, site } = bestiary();
  await load({ 'monsters.json': [{ ...EEL, challenge_rating: 0.25 }] });
  const page = await site();
  expect(page).toMatch(/<h3>Attacks<\/h3><p><b>Bite.<\/b> Melee Weapon/);
  expect(page.match(/<h3>Vitals/g)).toHaveLength(1);
  expect(page).toContain('<span>Rating</span> <b>1/4</b>');
  expect(page).toContain('<span>Dexterity save</span> <b>+3</b>');
});

test('an encounter block fights by the monsters’ own rules, unless someone lacks that sheet', async () => {
  const { load, add, call } = bestiary();
  await load({ 'monsters.json': [{ ...EEL, dexterity: 8 }] });
  const fight = () =>
    call('encounter.get', { id: call('block.fight', { source: 'creatures:\n - 2: Moat Eel' }) });
  expect(fight()).toMatchObject({ mode: 'd20.fight', status: 'running' });
  add('pc', 'Ila');
  expect(fight().combatants[1].sheet).toMatchObject({ hitPoints: 26, initiative: '1d20-1' });
});

test('the bestiary goes to a spreadsheet and into another campaign whole', async () => {
  const [first, second] = [bestiary(), bestiary()];
  await first.load({ 'monsters.json': [EEL] });
  const file = await first.save('csv', { query: { list: 'bestiary' } });
  second.call('ownSystem.start', { from: 'd20' });
  await second.load({ 'bestiary.csv': readFileSync(file, 'utf8') });
  expect(second.find('Moat Eel').kind).toBe('creature');
  expect(second.numbers('Moat Eel')).toEqual(first.numbers('Moat Eel'));
  expect(second.sheet('Moat Eel').lists).toEqual(first.sheet('Moat Eel').lists);
});

test('importing again updates a monster, and undo takes the system back too', async () => {
  const { load, numbers, listed, call } = bestiary();
  await load({ 'monsters.json': [EEL] });
  await load({ 'renamed.json': [{ ...EEL, hit_points: 30 }] }, { existing: 'update' });
  expect(listed('bestiary')).toHaveLength(1);
  expect(numbers('Moat Eel').hp).toBe(30);
  call('history.undo', {});
  call('history.undo', {});
  expect(call('ownSystem.list', {})).toEqual([]);
});

test('a spreadsheet of monsters sorts by rating, and shows no number that it lacks', async () => {
  const { load, listed, site, sheet, save } = bestiary();
  const rows = (hp) =>
    `Monster;CR;AC;HP;Habitat;Actions\nTroll;10;15;${hp};Bridge;\nRat;1/8;many;2;Cellar;"Nip. ${BITE}"\nImp;4-Jan;13;9 (2d8);;\nTotal;;28;91;;`;
  await load({ 'beasts.csv': rows(80) });
  await load({ 'beasts.csv': rows(90) }, { existing: 'update' });
  const columns = ['d20.rating', 'd20.hp', 'd20.ac', 'd20.str', 'field.Habitat'];
  expect(
    listed('bestiary', { sort: { key: 'd20.rating' } }, columns).map(({ cells }) =>
      columns.map((key) => cells[key]),
    ),
  ).toEqual([
    [0.125, 2, undefined, undefined, 'Cellar'],
    [0.25, 9, 13, undefined, undefined],
    [10, 90, 15, undefined, 'Bridge'],
  ]);
  expect(sheet('Rat').lists).toMatchObject({
    attacks: { row1: { name: 'Nip' } },
    details: { row1: { text: 'many' } },
  });
  expect(await site()).not.toMatch(/Strength|Proficiency/);
  const file = await save('csv', { query: { list: 'bestiary' } });
  expect(readFileSync(file, 'utf8')).not.toContain('Medium');
});

test('a dnd5e player character has the hit points of its levels, and the speed of its race', async () => {
  const { load, numbers, sheet, find } = bestiary();
  const abilities = Object.fromEntries(
    ['str', 'dex', 'con', 'int', 'wis', 'cha'].map((id) => [id, { value: 14, proficient: 1 }]),
  );
  const advancement = [{ type: 'HitPoints', value: { 1: 'max', 2: 'avg', 3: 3, 4: 1, 5: 1 } }];
  await load({
    'fvtt-Actor-ann.json': {
      name: 'Ann',
      type: 'character',
      system: {
        abilities,
        attributes: { ac: { calc: 'default' }, hp: { value: 4, max: null } },
        traits: { di: {} },
      },
      items: [
        { name: 'Rogue', type: 'class', system: { levels: 5, hitDice: 'd8', advancement } },
        { name: 'Gnome', type: 'race', system: { movement: { walk: 25 } } },
      ],
    },
  });
  expect(find('Ann').kind).toBe('pc');
  expect(numbers('Ann')).toMatchObject({ ac: 12, hp: 8 + 5 + 3 + 1 + 1 + 5 * 2, wisSave: 5 });
  expect(sheet('Ann').values.speed).toBe('25 ft.');
});

test('a dnd5e actor has the numbers that Foundry works out, and its secrets stay secret', async () => {
  const { load, numbers, sheet, site, find, call } = bestiary();
  const scores = Object.fromEntries(
    ['str', 'dex', 'con', 'int', 'wis', 'cha'].map((id) => [
      id,
      { value: 16, proficient: +(id === 'wis') },
    ]),
  );
  const worn = (name, value, armor) => ({
    name,
    type: 'equipment',
    system: { equipped: true, type: { value }, armor },
  });
  const attack = {
    type: 'attack',
    attack: { ability: 'str' },
    activation: { type: 'action' },
    damage: { includeBase: true },
  };
  await load({
    'fvtt-Actor-warden.json': {
      name: 'Warden',
      type: 'npc',
      system: {
        abilities: scores,
        attributes: { ac: { calc: 'default' }, hp: { max: 40 } },
        details: { cr: 5 },
        traits: { di: { value: ['fire'] } },
      },
      items: [
        worn('Scales', 'medium', { value: 14, dex: 2 }),
        worn('Buckler', 'shield', { value: 2 }),
        {
          name: 'Pike',
          type: 'weapon',
          system: {
            activities: { attack },
            description: {
              value:
                '[[/attack extended]]. [[/damage extended]], or [[/damage attackMode=twoHanded]].',
            },
            damage: {
              base: { number: 1, denomination: 10, types: ['piercing'] },
              versatile: { number: 1, denomination: 12 },
            },
          },
        },
        {
          name: 'Oath',
          type: 'feat',
          system: {
            description: { value: '<p>Sworn.</p><section class="secret"><p>CANARY</p></section>' },
          },
        },
      ],
    },
  });
  expect(numbers('Warden')).toMatchObject({
    ac: 18,
    hp: 40,
    wisSave: 6,
    'attacks.row1.toHit': 6,
    'attacks.row1.damageBonus': 3,
  });
  expect(sheet('Warden').lists.attacks.row1).toMatchObject({
    damage: '1d10',
    damageType: 'piercing',
    text: expect.stringContaining('or 1d12 + 3 piercing'),
  });
  expect(await site()).toContain('CANARY');

  const { id } = find('Warden');
  call('entry.reveal', { ids: [id], visibility: 'players' });
  call('print.revealNumbers', { id, visibility: 'players' });
  const theirs = await site({ players: true });
  expect(theirs).toContain('Sworn.');
  expect(theirs).not.toMatch(/canary/i);
});

test('a pf2e actor shows its own numbers and no others', async () => {
  const { load, sheet, site } = bestiary();
  await load({
    'mite.json': {
      name: 'Ash Mite',
      type: 'npc',
      system: {
        abilities: { str: { mod: -2 } },
        attributes: { ac: { value: 15 }, hp: { max: 8 }, weaknesses: [{ type: 'cold', value: 2 }] },
        details: { level: { value: -1 } },
        perception: { mod: 4 },
        saves: { fortitude: { value: 2 }, reflex: { value: 8 }, will: { value: 3 } },
        skills: { stealth: { base: 7, special: [{ base: 9, label: 'in ash' }] } },
        traits: { value: ['fire', 'elemental'] },
      },
      items: [
        {
          name: 'Pinch',
          type: 'melee',
          system: {
            bonus: { value: 7 },
            damageRolls: { a: { damage: '1d4-1', damageType: 'fire' } },
          },
        },
        {
          name: 'Puff',
          type: 'action',
          system: {
            actionType: { value: 'action' },
            actions: { value: 2 },
            description: {
              value: '<p>It deals @Damage[2d4[fire]] damage (@Check[reflex|dc:14|basic]).</p>',
            },
          },
        },
      ],
    },
  });
  const { values, printed, lists } = sheet('Ash Mite');
  expect(values).toMatchObject({ rating: -1, type: 'Elemental', subtype: 'Fire' });
  expect(printed).toEqual({
    ac: 15,
    hp: 8,
    initiative: 4,
    strMod: -2,
    conSave: 2,
    dexSave: 8,
    wisSave: 3,
    'skills.row1.bonus': 7,
    'attacks.row1.toHit': 7,
    'attacks.row1.damageBonus': -1,
  });
  expect(lists.actions.row1).toMatchObject({
    save: 'dex',
    difficulty: 14,
    damage: '2d4',
    half: true,
  });
  expect(lists.resistances).toBeUndefined();
  const pages = await site();
  for (const text of ['Strength modifier', 'cold 2', '+9 in ash']) expect(pages).toContain(text);
  expect(pages).not.toMatch(/Charisma|Proficiency|Medium/);
});

test('front matter that is a stat block gives a sheet, without its secrets', async () => {
  const { load, find, sheet } = bestiary();
  const front = 'statblock: true\nhp: 9\nac: 12\nsenses: ["smell %%", CANARY, "%% sight"]';
  await load({ 'Stoat.md': `---\n${front}\n---\nSly.` });
  expect(find('Stoat').kind).toBe('creature');
  expect(sheet('Stoat').printed).toEqual({ ac: 12, hp: 9 });
  expect(sheet('Stoat').values.senses).toMatch(/^smell +sight$/);
});

test('a skill may be a link, and may be written with a name and a text', async () => {
  const { load, sheet, call } = bestiary();
  const source = `"name": "Stoat (XYZ)"
"hp": !!int "9"
"skillsaves":
  - "name": "[Stealth](/rules/skills.md#Stealth)"
    "desc": "+4"
  - "[[Perception]]": 2
  - "name": "Swim%% CANARY%%"
    "desc": "+1"`;
  await load({ 'bestiary/Stoat.md': `\`\`\`statblock\n${source}\n\`\`\`` });
  expect(Object.values(sheet('Stoat').lists.skills)).toMatchObject([
    { name: 'Stealth' },
    { name: 'Perception' },
    { name: 'Swim' },
  ]);
  const [{ markdown }] = call('query.run', { queries: [{ language: 'statblock', source }] });
  expect(markdown).toMatch(/\*\*Skills\*\* .*Stealth.*\+4.*Perception.*2/);
});

test('in a vault, a note that is a stat block is a creature, but a lair and a background are not', async () => {
  const { load, find, sheet, call, add } = bestiary();
  const block = (name) =>
    `\`\`\`statblock\nname: ${name}\nac: 12\nhp: 9\ncr: 1/4\ngm_notes: CANARY\ntraits:\n  - name: Sly\n    desc: It [[Hide|hides]].%%CANARY%%\n\`\`\``;
  await load({
    'Stoat.md': block('Stoat'),
    'Den.md': block('Cub'),
    'character/backgrounds/Sailor.md': 'At sea.',
    'character/Ann.md': block('Guard'),
  });
  expect(['Stoat', 'Den', 'Sailor', 'Ann'].map((name) => find(name).kind)).toEqual([
    'creature',
    'note',
    'note',
    'npc',
  ]);
  expect(sheet('Ann').printed).toEqual({ ac: 12, hp: 9 });
  expect(sheet('Stoat').lists.traits.row1.text).toBe('It hides.');
  expect(JSON.stringify(sheet('Stoat'))).not.toContain('CANARY');

  const keeper = add('npc', 'Keeper', { body: block('Hound'), sheets: { d20: {} } });
  const ids = [find('Stoat').id, find('Ann').id, keeper];
  const folded = ids.map((id) => call('statBlock.list', { id }).at(-1).isWritten);
  expect(folded).toEqual([true, true, false]);

  const printed = (command) => JSON.stringify(call(command, { document: 'blocks', ids: [ids[0]] }));
  expect(printed('print.document').match(/Sly/g)).toHaveLength(1);
  // Players who cannot read the block get the whole sheet.
  call('entry.update', {
    id: ids[0],
    set: { body: `[!secret]\n${block('Stoat')}`.replace(/^/gm, '> ') },
  });
  call('entry.reveal', { ids, visibility: 'players' });
  call('print.revealNumbers', { id: ids[0], visibility: 'players' });
  expect(printed('players.document').match(/Sly/g)).toHaveLength(1);
});

const WRITTEN_EEL = `*Large beast (eel), unaligned*

- **Armor Class** 14 (natural armor)
- **Hit Points** \`dice: 4d10 + 4|text(26)\` (4d10 + 4)
- **Speed** 5 ft., swim 40 ft.

|STR|DEX|CON|INT|WIS|CHA|
|:-:|:-:|:-:|:-:|:-:|:-:|
|16 (+3)|12 (+1)|12 (+1)| 2 (-4)|10 (+0)| 4 (-3)|

- **Saving Throws** Dex +3
- **Languages** —
- **Challenge** 1/2 (100 XP)

***Slick.*** Nobody can hold it.%%CANARY%%

### Actions

***Bite.*** ${BITE}

***Spray (Recharge 5-6).*** It picks one.

- **Brine.** ${SPRAY}`;

test.each([
  ['as it is', `# Moat Eel\n${WRITTEN_EEL}\n\n## Habits\n\nIt sulks.`],
  ['in an admonition', `\`\`\`ad-statblock\ntitle: Moat Eel\n${WRITTEN_EEL}\n\`\`\`\nIt sulks.`],
  ['in a quote', `${`## Moat Eel\n${WRITTEN_EEL}`.replace(/^/gm, '> ')}\n\nIt sulks.`],
])('a stat block that is written out %s gives a sheet, and leaves as it came', async (_, note) => {
  const { load, save, find, sheet, numbers, call } = bestiary();
  await load({ 'Moat Eel.md': note, 'Moat.md': `## An eel\n${WRITTEN_EEL}` });
  const { id, kind } = find('Moat Eel');
  expect([kind, find('Moat').kind]).toEqual(['creature', 'note']);
  expect(numbers('Moat Eel')).toMatchObject({
    hp: 26,
    ac: 14,
    dexSave: 3,
    'attacks.row1.toHit': 5,
  });
  const { values, lists } = sheet('Moat Eel');
  expect(values).toMatchObject({ size: 'Large', type: 'Beast', subtype: 'eel', rating: 0.5 });
  expect(values.languages).toBeUndefined();
  expect(Object.values(lists.actions)).toMatchObject([
    { name: 'Spray', recharge: '5-6', save: 'dex', damage: '2d6' },
  ]);
  expect(JSON.stringify(lists)).not.toMatch(/CANARY|sulks/);
  expect(call('statBlock.list', { id }).at(-1).isWritten).toBe(true);

  const exported = async () => filesIn(await save('markdown'))['Moat Eel.md'];
  expect(await exported()).toBe(note);
  call('sheet.update', { ids: [id], system: 'd20', patch: { spent: { hp: 5 } } });
  expect(await exported()).toContain('21 of 26');
});
