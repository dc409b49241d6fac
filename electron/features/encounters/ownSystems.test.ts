import { join } from 'node:path';
import { mapValues } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { STARTERS } from '#shared/ownSystems/starters/index.ts';
import { systemOf } from '#shared/ownSystems/testing.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { Charts } from '#shared/rules/chart.ts';
import { SET_ON_MAP } from '#shared/rules/encounter/aim.ts';
import { viewFight } from '#shared/rules/encounter/modes.ts';
import { Answers } from '#shared/rules/form/answers.ts';
import { scratchFolder, SOUND, testCampaign } from '#electron/testing.ts';

const DRAKE = {
  values: { str: 16 },
  printed: { hp: 60, ac: 15 },
  lists: {
    attacks: {
      bite: {
        order: 1,
        name: 'Bite',
        damage: '1d10',
        damageType: 'piercing',
        extraDamage: '1d4',
        extraType: 'fire',
        multiattack: 1,
      },
      claw: { order: 2, name: 'Claw', damage: '1d6', multiattack: 2 },
    },
    actions: {
      breath: {
        name: 'Breath',
        recharge: '5–6',
        save: 'dex',
        difficulty: 13,
        damage: '3d6',
        damageType: 'Fire',
        half: true,
        area: 'Cone',
        areaSize: 15,
      },
    },
  },
};
const hero = (degree?: string) => ({
  printed: { hp: 30, ac: 14 },
  lists: { resistances: degree ? { a: { name: 'cold, fire', degree } } : {} },
});
const [COPY, ADA, BO, CY] = [1, 2, 3, 4];

function encounterOf(campaign, id: number) {
  const get = () => campaign.call('encounter.get', { id });
  const fight = () => viewFight(get(), new Charts());
  return {
    get,
    fight,
    left: () => get().combatants.map((one) => fight().standing(one.id).pools[0]?.left),
    move: (combatant: number, move: string, answers = {}, dice: number[] = []) =>
      campaign.call('encounter.move', { id, combatant, move, answers, dice }),
  };
}

/** A copy of the drake acts first, against a plain hero, a resistant one and a vulnerable one. */
function lair() {
  const campaign = testCampaign();
  const { call, add } = campaign;
  call('ownSystem.start', { from: 'd20' });
  const id = add('encounter', 'Lair');
  call('encounter.update', { id, set: { mode: 'd20.fight', seed: 1 } });
  const drake = add('npc', 'Drake', { sheets: { d20: DRAKE } });
  call('combatant.add', { id, entryId: drake, copies: 1 });
  for (const [name, degree] of [['Ada'], ['Bo', 'Resistant'], ['Cy', 'Vulnerable']])
    call('combatant.add', { id, entryId: add('pc', name, { sheets: { d20: hero(degree) } }) });
  for (const combatant of [COPY, ADA, BO, CY])
    call('combatant.update', { id, combatant, set: { own: { initiative: 20 - combatant } } });
  call('encounter.start', { id });
  const encounter = encounterOf(campaign, id);
  const passRound = (dice: number[] = []) => {
    for (const one of [COPY, ADA, BO, CY]) encounter.move(one, 'next', {}, one === CY ? dice : []);
  };
  return { ...campaign, ...encounter, id, drake, passRound };
}

test('a combatant who has no sheet of the system is pointed out', () => {
  const { add, call, fight, id } = lair();
  call('combatant.add', { id, entryId: add('pc', 'Dot') });
  const notes = [ADA, CY + 1].map((one) => fight().standing(one).conditions);
  expect(notes).toEqual([[], ['Has the numbers of an empty sheet']]);
});

test('an attack shows its exact odds, and a critical hit doubles the dice of each damage type', () => {
  const { fight, move, left, call } = lair();
  const bite = fight()
    .moves(COPY)
    .find(({ id }) => id === 'roll.attack.bite');
  const odds = (answers) => bite.odds(new Answers(bite.fields, answers)).map(({ value }) => value);
  // +5 against 14 hits on 9 to 19 for 11 on average, and on 20 for 19.
  expect(odds({})).toEqual([60, 5, 55, 40, 7]);
  expect(odds({ 'ask.edge': 'With advantage' })[0]).toBe(84);

  move(COPY, bite.id, { target: BO, 'ask.edge': 'With advantage' }, [3, 20, 6, 4, 4, 3]);
  expect(left()).toEqual([60, 30, 30 - 13 - 3, 30]);
  call('history.undo', {});
  move(COPY, bite.id, { target: BO, piercing: true }, [9, 6, 4]);
  expect(left()[2]).toBe(30 - 9 - 4);
});

test('one throw of damage serves every target, and the action waits for its recharge', () => {
  const { move, left, passRound } = lair();
  const all = { 'target.2': true, 'target.3': true, 'target.4': true };
  expect(() => move(COPY, 'roll.actions.breath')).toThrow('Tick everyone whom Breath catches.');
  move(COPY, 'roll.actions.breath', all, [13, 6, 5, 4, 12, 20]);
  expect(left()).toEqual([60, 30 - 7, 30 - 7, 30 - 14]);
  passRound([4]);
  expect(() => move(COPY, 'roll.actions.breath', all)).toThrow('Not recharged yet');
  passRound([5]);
  move(COPY, 'roll.actions.breath', { 'target.2': true }, [1, 1, 1, 1]);
  expect(left()[1]).toBe(20);
});

test('a multiattack makes each attack, and then the turn is offered to end', () => {
  const { fight, move, left } = lair();
  expect(fight().moves(COPY)[0]?.id).toBe('multiattack');
  move(COPY, 'multiattack', {}, [10, 1, 1, 2, 10, 6]);
  expect(left()[1]).toBe(30 - 5 - 9);
  expect(fight().moves(COPY)[0]?.id).toBe('next');
});

test('with no foe in the fight, a click on an attack does not aim it at the attacker', () => {
  const { fight, get, call, id } = lair();
  const { side } = get().combatants[0];
  for (const combatant of [ADA, BO, CY]) call('combatant.update', { id, combatant, set: { side } });
  const bite = fight()
    .moves(COPY)
    .find((move) => move.id === 'roll.attack.bite');
  expect(bite.fields[0]).toMatchObject({ key: 'target', initial: String(ADA) });
});

test('temporary points go first and do not add up, and a copy’s never reach its template', () => {
  const { move, left, get, drake, call, fight } = lair();
  for (const amount of [8, 5]) move(COPY, 'temporary', { amount });
  move(COPY, 'damage', { amount: 6, target: COPY });
  expect(fight().standing(COPY).conditions).toEqual(['2 temporary']);
  move(COPY, 'damage', { amount: 6, target: COPY });
  expect(left()[0]).toBe(56);
  expect(get().combatants[0].sheet.values.temporaryHp).toBe(0);
  expect(call('sheet.figures', { id: drake, system: 'd20' }).hp.value).toBe(60);
});

test('a wound can break concentration, which ends what it kept up', () => {
  const { move, fight } = lair();
  move(ADA, 'concentrate', { on: 'Web' });
  move(ADA, 'condition', { known: 'Restrained', target: COPY, keptBy: ADA });
  move(COPY, 'damage', { amount: 4, target: ADA }, [10]);
  expect(fight().standing(COPY).conditions).toEqual(['Restrained']);
  move(COPY, 'damage', { amount: 22, target: ADA }, [10]);
  expect([COPY, ADA].flatMap((id) => fight().standing(id).conditions)).toEqual([]);
});

test('a condition changes the sheet for its rounds, and the clock ends one that outlasts the fight', () => {
  const { move, fight, passRound, call, id, get } = lair();
  const armour = (who: number) => fight().standing(who).figures[0]?.value;
  move(ADA, 'condition', { name: 'in cover', turns: 1 });
  move(BO, 'condition', { known: 'In cover', turns: 5 });
  expect([armour(ADA), armour(BO)]).toEqual([16, 16]);
  passRound();
  expect([armour(ADA), armour(BO)]).toEqual([14, 16]);
  call('encounter.end', { id });
  call('clock.advance', { seconds: 60 });
  expect(get().combatants[2].sheet.conditions).toEqual({});
});

test('a fight goes on after a restart, and in a campaign that imports it with its system', async () => {
  const { move, call, restart, left } = lair();
  move(COPY, 'roll.actions.breath', { 'target.2': true }, [1, 2, 2, 2]);
  move(ADA, 'damage', { amount: 9, target: COPY });
  restart();
  expect(left()).toEqual([51, 24, 30, 30]);
  const out = join(scratchFolder(), 'out.json');
  await call('transfer.export', { format: 'json', out });
  const other = testCampaign();
  await other.call('transfer.import', { source: out });
  const there = encounterOf(other, other.call('encounter.running', {})[0].id);
  expect(there.left()).toEqual([51, 24, 30, 30]);
  expect(there.fight().standing(COPY).conditions).toEqual(['Breath: 0 of 1 left']);
  expect(other.call('campaign.check', {})).toEqual(SOUND);
});

test('players see none of it, and a fight waits whole while its system is gone', () => {
  const { move, call, left } = lair();
  move(COPY, 'concentrate', { on: 'Marker' });
  move(COPY, 'condition', { name: 'Marker' });
  move(ADA, 'damage', { amount: 9, target: COPY }, [20]);
  expect(JSON.stringify(call('players.screen', {}))).not.toMatch(/Marker|Drake|Breath/);
  call('ownSystem.remove', { id: 'd20' });
  expect(JSON.stringify(call('players.screen', {}))).not.toMatch(/Marker|Drake|Breath/);
  expect(() => move(COPY, 'next')).toThrow('switched off');
  call('history.undo', {});
  expect(left()[0]).toBe(51);
});

test('a kind of the user’s own fights by its HP field, and its copies can share initiative', () => {
  const campaign = testCampaign();
  const { call, add } = campaign;
  const kindId = call('template.add', { name: 'Monster', kind: 'custom' });
  const ogre = add('custom', 'Ogre', { details: { kindId } });
  call('field.set', { ids: [ogre], name: 'HP', value: '59 (7d10+21)' });
  call('field.set', { ids: [ogre], name: 'Initiative', value: '+100' });
  const id = add('encounter', 'Bridge');
  expect(() => call('combatant.add', { id, entryId: ogre })).toThrow('Ogre cannot fight by');
  call('encounter.update', { id, set: { mode: 'plain', grouped: true } });
  call('combatant.add', { id, entryId: ogre, copies: 4 });
  call('encounter.start', { id });
  const { move, left, get } = encounterOf(campaign, id);
  move(1, 'damage', { amount: 9, target: 2 });
  expect(left()).toEqual([59, 50, 59, 59]);
  const [first, ...others] = get().combatants.map(({ own }) => own.initiative);
  expect(first).toBeGreaterThan(100);
  expect(others).toEqual([first, first, first]);
});

/** Two player characters of one system, of whom Ada acts first, and a blank foe. */
function skirmish(definition, ada: object, bo: object = {}) {
  const campaign = testCampaign();
  const { call, add } = campaign;
  call('ownSystem.load', { text: JSON.stringify(definition) });
  const id = add('encounter', 'Skirmish');
  call('encounter.update', { id, set: { mode: `${definition.id}.fight` } });
  const actorId = add('pc', 'Ada', { sheets: { [definition.id]: ada } });
  for (const entryId of [actorId, add('pc', 'Bo', { sheets: { [definition.id]: bo } })])
    call('combatant.add', { id, entryId });
  call('combatant.add', { id, name: 'Foe' });
  call('combatant.update', { id, combatant: 1, set: { own: { initiative: 1000 } } });
  call('encounter.start', { id });
  const end = () => call('encounter.end', { id });
  return { ...campaign, ...encounterOf(campaign, id), id, actorId, end };
}

test('a character’s uses outlast the fight, and return with their rest, a longer one or the clock', () => {
  const rows = { short: 'Short rest', long: '', daily: 'Day', die: '5-6' };
  const healing = mapValues(rows, (recharge, name) => ({ name, uses: 1, recharge }));
  const { call, move, end, id, actorId, fight } = skirmish(STARTERS.d20, { lists: { healing } });
  const deed = (name: string, given = {}) => ({ deed: `d20.creature.${name}`, actorId, given });
  const spent = () =>
    call('statBlock.list', { id: actorId })[0]
      .sections.find(({ title }) => title === 'Uses left')
      ?.pools.map(({ label }) => label.replace('Uses of ', ''))
      .toSorted();
  call('clock.advance', { seconds: DAY - (call('encounter.get', { id }).began % DAY) });
  for (const row of Object.keys(rows)) move(1, `roll.heal.${row}`);
  end();
  call('encounter.reset', { id });
  call('combatant.add', { id, entryId: actorId, copies: 1 });
  call('encounter.start', { id });
  expect(() => move(1, 'roll.heal.long')).toThrow('No uses left');
  expect([1, 4].map((one) => fight().standing(one).conditions.length)).toEqual([3, 0]);
  end();

  call('deed.perform', deed('rest.short'));
  expect(spent()).toEqual(['daily', 'long']);
  call('deed.perform', deed('heal', { row: 'short', target: [actorId] }));
  expect(spent()).toEqual(['daily', 'long', 'short']);
  call('deed.perform', deed('rest.long'));
  expect(spent()).toEqual(['daily']);
  call('clock.advance', { seconds: DAY });
  expect(spent()).toBeUndefined();
});

test.each([
  ['d20', 'healing', 'hp', [2]],
  ['percentile', 'remedies', 'hp', [1, 2]],
  ['pool', 'skills', 'health', [8, 9, 1]],
])('the %s system heals, and first offers the friend who is worst off', (id, list, life, dice) => {
  const healer = { lists: { [list]: { a: { name: 'Salve', heals: true } } } };
  const { move, left } = skirmish(STARTERS[id], healer, { spent: { [life]: 3 } });
  const [ada, bo, foe] = left();
  move(1, 'roll.heal.a', {}, dice);
  expect(left()).toEqual([ada, bo + 2, foe]);
});

describe('a system with rage, a bow and a curse', () => {
  const roll = (id: string, effect: object, more = {}) => ({
    id,
    label: id,
    target: 'hero',
    outcomes: [{ label: 'Hit', effects: [{ on: 'target', ...effect }] }],
    ...more,
  });
  const losing = (amount: string) => ({ type: 'lose', pool: 'hp', amount });
  const columns = [
    { id: 'name', label: 'Name', type: 'text' },
    { id: 'arrows', label: 'Arrows', type: 'text', initial: '2 barbed' },
  ];
  const rolls = [
    roll('smash', losing('{rage}'), { costs: [{ pool: 'rage', amount: 'rage' }] }),
    roll('shoot', losing('1'), { list: 'bows' }),
    roll('snipe', losing('{aim}'), {
      list: 'bows',
      asks: [{ id: 'aim', label: 'Aim', type: 'number', initial: 2 }],
    }),
    roll('curse', { type: 'begin', condition: 'cursed' }),
  ];
  const system = systemOf(
    {
      hp: { type: 'pool', maximum: '20' },
      rage: { type: 'pool', maximum: '4' },
      bows: { type: 'list', columns },
    },
    {
      rolls,
      conditions: [{ id: 'cursed', label: 'Cursed' }],
      fight: { life: 'hp', actions: rolls.map(({ id }) => ({ roll: id, ammunition: 'arrows' })) },
    },
  );
  const archer = { lists: { bows: { a: { name: 'Bow' } } } };

  test('works an effect out before its cost is paid', () => {
    const { move, left } = skirmish(system, {});
    move(1, 'roll.smash');
    expect(left()[2]).toBe(16);
  });

  test('says what a roll cost, in a fight and as a deed', () => {
    const paid = 'Ada spends 4 RAGE, and has 0.';
    const fought = skirmish(system, {});
    fought.move(1, 'roll.smash');
    const { lines } = fought.call('encounter.log', { id: fought.id });
    expect(lines.map(({ text }) => text)).toContain(paid);

    const { call, end, actorId } = skirmish(system, {});
    end();
    const deed = { deed: `${system.id}.hero.smash`, actorId, given: { target: [actorId] } };
    const { notes } = call('chronicle.notes', call('deed.perform', deed));
    expect(notes.map(({ text }) => text)).toContain(paid);
  });

  test('counts one quiver for both shots, and keeps the words around its number', () => {
    const { move, end, get } = skirmish(system, archer);
    move(1, 'roll.shoot.a');
    move(1, 'roll.snipe.a');
    expect(() => move(1, 'roll.shoot.a')).toThrow('No ammunition left');
    end();
    expect(get().combatants[0].sheet.lists.bows.a.arrows).toBe('0 barbed');
  });

  test('keeps a question named Aim apart from the aim on a map', () => {
    const { fields } = skirmish(system, archer)
      .fight()
      .moves(1)
      .find(({ id }) => id === 'roll.snipe.a');
    const { key } = fields.find(({ label }) => label === 'Aim');
    expect(SET_ON_MAP.map((field) => field.key)).not.toContain(key);
  });

  test('stops counting down a condition that has come to last', () => {
    const { move, fight } = skirmish(system, {});
    move(1, 'condition', { turns: 1, target: 3 });
    move(1, 'roll.curse');
    expect(fight().standing(3).conditions).toEqual(['Cursed']);
  });
});

test('in plain initiative, a copy has the life and initiative of its sheet', () => {
  const campaign = testCampaign();
  const { call, add } = campaign;
  call('ownSystem.start', { from: 'd20' });
  const id = add('encounter', 'Lair');
  call('combatant.add', { id, entryId: add('pc', 'Ada') });
  call('encounter.update', { id, set: { mode: 'plain' } });
  const sheets = { d20: { ...DRAKE, values: { dex: 6 } } };
  call('combatant.add', { id, entryId: add('creature', 'Drake', { sheets }), copies: 2 });
  call('encounter.start', { id });
  const { fight, left, move } = encounterOf(campaign, id);
  expect(fight().settings(2)[1].hint).toBe('1d20 + -2');
  move(2, 'damage', { amount: '7', target: 3 });
  expect(left()).toEqual([undefined, 60, 53]);
});

test('the player characters in one place rest together, and the time passes once', () => {
  const { call, add } = testCampaign();
  call('ownSystem.start', { from: 'd20' });
  const sheets = { d20: hero() };
  const [actorId] = ['Ada', 'Bo'].map((name) => add('pc', name, { sheets }));
  add('pc', 'Cy', { sheets, placeId: add('place', 'Gaol') });
  add('npc', 'Dee', { sheets });
  expect(call('deed.plan', { deed: 'd20.creature.rest.long', actorId, given: {} })).toMatchObject({
    controls: [{ value: [{ name: 'Bo' }] }],
    figures: [{ label: 'Hours', value: 8 }],
  });
});

test('a combatant’s row has room for the pools that rolls take from', () => {
  const campaign = testCampaign();
  const { call, add } = campaign;
  const pool = { type: 'pool', maximum: '9' };
  const fields = { str: pool, dex: pool, wil: pool, hp: pool };
  const rolls = [{ id: 'run', label: 'Run', costs: [{ pool: 'hp', amount: '1' }] }];
  const definition = systemOf(fields, { rolls, fight: { life: 'str' } });
  call('ownSystem.load', { text: JSON.stringify(definition) });
  const id = add('encounter', 'Nest');
  call('encounter.update', { id, set: { mode: `${definition.id}.fight` } });
  call('combatant.add', { id, name: 'Rat' });
  const { pools } = encounterOf(campaign, id).fight().standing(1);
  expect(pools.map(({ label }) => label)).toEqual(['STR', 'HP', 'DEX']);
});

test('a mistake in a system’s initiative does not stop a copy in plain initiative', () => {
  const campaign = testCampaign();
  const { call, add } = campaign;
  const fight = { life: 'hp', initiative: '{gone}' };
  call('ownSystem.save', {
    definition: systemOf({ hp: { type: 'pool', maximum: '5' } }, { fight }),
  });
  const id = add('encounter', 'Nest');
  call('encounter.update', { id, set: { mode: 'plain' } });
  call('combatant.add', { id, entryId: add('npc', 'Rat', { sheets: { tide: {} } }), copies: 1 });
  call('encounter.start', { id });
  expect(encounterOf(campaign, id).left()).toEqual([5]);
});
