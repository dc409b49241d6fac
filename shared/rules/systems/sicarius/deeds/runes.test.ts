import { expect, test } from 'vitest';
import { testWorld } from '#electron/features/world/testing.ts';

function family(levels: number[], heirRanks = {}) {
  const world = testWorld();
  const { add, person, call } = world;
  const line = levels.map((level, generation) =>
    person(
      `Generation ${generation}`,
      generation ? {} : { Meditate: 90, ...heirRanks },
      {},
      { originId: add('realm', `Born ${generation}`, { level }) },
    ),
  );
  line
    .slice(1)
    .forEach((otherId, index) =>
      call('relation.add', { ids: [line[index]], type: 'parent', otherId }),
    );
  const blood = () => call('world.inquire', { inquiry: 'sicarius.bloodlines', actorId: line[0] });
  return { ...world, heir: line[0], line, blood };
}

test.each([
  [[50, 44, 46, 48, 50], []],
  [[1, 45], ['Anark by Generation 1']],
  [
    [1, 1, 47, -49],
    ['Anark by Generation 2', 'Prime by Generation 3'],
  ],
  [
    [1, -45, 1, 0],
    ['Prime by Generation 1', 'Abyss by Generation 3'],
  ],
  [[1, 1, 1, 1, 0], []],
])('births at %j give %j', (levels, expected) => {
  const eligible = family(levels, { Mutate: 1 })
    .blood()
    .filter((line) => line.eligible);
  expect(eligible.map(({ rune, ancestor }) => `${rune} by ${ancestor.name}`)).toEqual(expected);
});

test('blood goes by the level on the day of birth, an unset realm gives none, and Abyss takes Mutate', () => {
  const { call, line, get, blood, now, add } = family([0, 45]);
  const [parent, realm] = [line[1], get(line[1]).origin.id];
  call('realm.changeLevel', { id: realm, level: 10, at: now() + 100 });
  expect(blood()[0].reason).toBe('A parent, born in Born 1 at +45.');
  call('entry.update', { id: parent, set: { details: { bornAt: now() + 100 } } });
  expect(blood()[0].eligible).toBe(false);
  expect(blood()[2]).toMatchObject({
    eligible: false,
    reason: expect.stringContaining('also takes Mutate'),
  });
  call('entry.update', { id: line[0], set: { originId: add('realm', 'Unset') } });
  expect(blood()[2].ancestor).toBeUndefined();
});

test('merging gives the margin as mastery, drives out Abyss, and ends after three failures', () => {
  const { heir, act, plan, sheet, change } = family([1, 45], { Abyss: 20 });
  change(heir, { stats: { RE: 71, SP: 67 } });
  expect(plan('merge', heir, { rune: 'Prime' }).obstacle).toMatch('It takes a parent born at −45');
  expect(act('merge', heir, { rune: 'Anark' }, [14, 50, 67, 31])).toContain(
    'mastery of 38, and loses Abyss',
  );
  expect(sheet(heir).skills).toEqual({
    Meditate: { bought: 90 },
    Anark: { gained: 38, natural: true },
  });
  for (let tries = 0; tries < 3; tries++) act('merge', heir, { rune: 'Unity' }, [2, 50, 1, 90]);
  expect(plan('merge', heir, { rune: 'Unity' }).obstacle).toMatch('can never merge');
});

test('what stems from a twisted rune costs half as much again', () => {
  const { heir, act, sheet, change } = family([1, 45]);
  act('merge', heir, { rune: 'Anark', twisted: true }, [2, 50, 1, 10]);
  change(heir, { lost: { POW: null } });
  act('runeImage', heir, { guard: 20, turns: 2 }, [10]);
  expect(sheet(heir).lost.POW).toBe(60);
});

test('a circle drains only those whom it bars, and no further than death', () => {
  const { person, add, act, plan, sheet, hall, get, realm } = testWorld();
  act('ward', person('Warden', { Unity: 56 }), { added: 15 }, [5, 1, 21]);
  const born = (level, ranks = {}) =>
    person('Guest', ranks, {}, { placeId: realm, originId: add('realm', 'Home', { level }) });
  const [orderly, wild, guarded] = [born(-1), born(1), born(1, { Mutari: 90 })];
  const pool = () => Object.values(sheet(hall).wards)[0].pool;
  act('enterWard', hall, { intruder: orderly }, []);
  expect([get(orderly).path[0].id, pool()]).toEqual([hall, 525]);
  expect(act('enterWard', hall, { intruder: wild }, [3])).toMatch(/Dies.*Loses 300 POW/);
  act('runeImage', guarded, { guard: 100 }, [10]);
  expect(plan('enterWard', hall, { intruder: guarded }).values.Entering).toBe(15);
  expect(act('enterWard', hall, { intruder: guarded }, [3])).toContain('Loses 125 POW');
  expect(pool()).toBe(0);
});

test('what stems from a twisted rune shows its dearer cost and can backfire, unlike a ward of one’s own', () => {
  const { person, plan, act } = testWorld();
  const twisted = { runes: { Anark: { twisted: true } } };
  const [warped, learned] = [
    person('Warped', { Anark: 50 }, twisted),
    person('Learned', { Anark: 50, Mutari: 50 }, twisted),
  ];
  expect([warped, learned].map((id) => plan('runeImage', id).values.POW)).toEqual([30, 20]);
  expect(act('runeImage', warped, {}, [80, 30, 2])).toContain('The twisted Anark backfires.');
  expect(act('runeImage', warped, {}, [80, 31, 2])).not.toContain('backfires');
  expect(act('runeImage', learned, {}, [80, 2])).not.toContain('backfires');
});

test('a rune’s image lends three senses at the level of its margin, for as long as was paid', () => {
  const { person, plan, act, advance, sheet } = testWorld();
  const id = person('Warden', { Unity: 70 });
  expect(plan('seeAura', id).obstacle).toBe('Warden has no skill in See Aura.');
  act('runeSenses', id, { turns: 4 }, [5, 30, 13]);
  expect(sheet(id).lost.POW).toBe(13);
  advance(6 * 20 - 1);
  const chance = plan('senseAura', id).values['Sense Aura chance'];
  expect(chance).toBe(40 + plan('skill', id, { skill: 'Web' }).values['Web chance']);
  expect(plan('intuition', id).obstacle).toBeUndefined();
  advance(1);
  expect(plan('intuition', id).obstacle).toBe('Warden has no skill in Sense Chaos.');
});

test('summoning Abyss may bring a Dweller, and each try at it warps the seeker by a third', () => {
  const { person, act, sheet, realm } = testWorld();
  const master = person('Master', { Abyss: 60 });
  expect(act('summonAbyss', master, {}, [3, 11, 60, 25])).toContain('A Dweller appears');
  expect(act('summonAbyss', master, {}, [3, 11, 60, 26])).not.toContain('Dweller');
  act('summonAbyss', master, {}, [3, 11, 61]);
  expect(sheet(master).lost.POW).toBe(33);

  const seeker = person('Seeker', { Meditate: 90, Mutate: 30 }, {}, { originId: realm });
  const tries = [1, 2, 3].map(() => act('merge', seeker, { rune: 'Abyss' }, [2, 10, 1, 90]));
  expect(tries.at(-1)).toContain('is torn apart');
  expect(sheet(seeker).form.percent).toBe(99);
});

test('a circle lets in whoever its maker invites', () => {
  const { person, add, act, hall, get, realm } = testWorld();
  act('ward', person('Warden', { Unity: 70 }), { added: 5 }, [5, 5, 30]);
  const originId = add('realm', 'Wild', { level: 9 });
  const intruder = person('Guest', {}, {}, { originId, placeId: realm });
  expect(act('enterWard', hall, { intruder, invited: true }, [])).toBe('Steps inside.');
  expect(get(intruder).path.map(({ id }) => id)).toContain(hall);
});

test('use alone begins no rune or occult skill, and a granted skill grows from its granted level', () => {
  const { person, act, plan, sheet } = testWorld();
  const earned = { Prime: true, Mutari: true, 'See Aura': true, Summoning: true };
  const id = person(
    'Adept',
    { Anark: 30 },
    { earned, lasting: { Senses: { name: 'Lent', senses: 40 } } },
  );
  expect(plan('increase', id).values).toMatchObject({ 'Prime, %': 0, 'See Aura, %': 0 });
  act('increase', id, {}, [10, 90, 10]);
  expect(sheet(id).skills).toEqual({ Anark: { bought: 30 }, Summoning: { gained: 18 } });
});

test('the stat block gives a circle’s DF as the penalty that it is', () => {
  const { add, call } = testWorld();
  const ward = { rune: 'Unity', feet: 10, margin: 30, pool: 0, dailyPow: 5, renewsAt: 1e9 };
  const id = add('place', 'Crypt', { sheets: { sicarius: { wards: { a: ward } } } });
  expect(call('statBlock.list', { id })[0].sections[0].rows[0][2]).toBe(-30);
});
