// The same characters and the same dice, through every way in to a rule.
import '#shared/rules/systems/testing.ts';
import { describe, expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { findRule } from '#shared/rules/allRules.ts';
import { calculate } from '#shared/rules/rule.ts';
import { Battle } from './battle.ts';
import { land } from './harm.ts';
import { repertoireOf } from './powers.ts';
import { carryOut } from './tactics.ts';
import { situationOf, tracked } from './testing.ts';
import { itemSheet } from '../sheets/item.ts';
import { spellSheet } from '../sheets/spell.ts';
import { RecordingRoller } from '#shared/rules/world/roller.ts';
import { testWorld } from '#electron/features/world/testing.ts';
import { MAX_INSTANT } from '#shared/model/timeLimits.ts';

const calc = (name, given, edits = []) =>
  calculate(findRule(`sicarius.${name}`), given, new Charts(edits)).values;

/** All that a rule may book on a character. */
const books = ({ lost = {}, shield, earned, meditation, karm, spentToday, lasting }) => ({
  LIF: lost.LIF ?? 0,
  POW: lost.POW ?? 0,
  LU: lost.LU ?? 0,
  shield: shield?.absorbs,
  meditation: meditation?.actions,
  lasting: Object.keys(lasting ?? {}),
  earned,
  karm,
  spentToday,
});

/** A and B in a campaign, and ways to set the same two against each other in a fight. */
function duel(ranks = {}, mine = {}, theirs = {}, level = 0) {
  const world = testWorld();
  world.call('realm.correctLevel', { id: world.realm, level });
  const [a, b] = [world.person('A', ranks, mine), world.person('B', {}, theirs)];
  const sheets = [a, b].map(world.sheet);
  const situation = (belongings = []) => ({
    ...situationOf({ A: { sheet: sheets[0], belongings }, B: { sheet: sheets[1] } }),
    level,
  });
  return {
    ...world,
    a,
    b,
    byDeed(deed, given, rolls, actor = a) {
      world.act(deed, actor, given, rolls);
      return [a, b].map(world.sheet).map(books);
    },
    inFight(play, { belongings = [], edits = [] } = {}) {
      const fight = tracked(situation(belongings), edits);
      play(fight);
      return ['A', 'B'].map((name) => books(fight.who(name).sheet));
    },
    /** The simulator's fight, which explains nothing and has no use for increase rolls. */
    simulated(rolls, play, { belongings = [], edits = [] } = {}) {
      const dice = new RecordingRoller(rolls);
      const battle = new Battle(situation(belongings), { charts: new Charts(edits), dice }, false);
      battle.state.pulse = 1;
      play(battle, ...battle.fighters);
      expect(dice.rolled).toHaveLength(rolls.length);
      return battle.fighters.map(({ sheet }) => ({ ...books(sheet), earned: undefined }));
    },
  };
}
const unearned = (sides) => sides.map((side) => ({ ...side, earned: undefined }));

const spellOn = (skill, bonus) => ({ lasting: { charm: { name: 'Charm', skill, bonus } } });
const calm = { meditation: { field: 'Occult', bonus: 9, actions: 5, until: MAX_INSTANT } };
const guarded = { lasting: { Unity: { name: 'Unity', guard: 12 } } };
const shielded = { shield: { absorbs: 15, until: MAX_INSTANT } };

describe('PSI Assault', () => {
  // The chance is 81 + (70 − 100) − (65 − 50) + 10 = 46, with the modifier on top.
  test.each([
    ['a success', {}, {}, 0, [16], 60, 20],
    ['a great success', { overrides: { 'rank.PSI Assault': 121 } }, {}, 40, [16], 140, 35],
    ['a failure', {}, {}, 0, [60], 0, 10],
    ['a failure by 50', {}, {}, 0, [96, 10, 13], 0, 23],
    ['a failure by 100', {}, {}, 0, [96, 60, 44], 0, 44],
    ['a spell on the skill', spellOn('PSI Assault', 7), {}, 7, [16], 74, 20],
    ['meditation', calm, {}, 9, [16], 78, 20],
    ['a rune image', {}, guarded, -12, [16], 36, 20],
  ])('%s', (_, mine, theirs, modifier, rolls, LIF, POW) => {
    const ways = duel({ 'PSI Assault': 81 }, mine, { stats: { SP: 65 }, ...theirs }, 10);
    // Outside a fight the target rolls to learn who it was.
    const deedRolls = LIF > 0 ? [...rolls, 90] : rolls;
    const deed = ways.byDeed('psiAssault', { target: ways.b, link: 70, pool: 'LIF' }, deedRolls);
    expect(deed).toMatchObject([{ POW }, { LIF }]);
    expect(ways.inFight(({ turn }) => turn('A', 'psi', rolls))).toEqual(deed);
    expect(
      ways.simulated(rolls, (battle, a, target) => carryOut(battle, a, { move: 'psi', target })),
    ).toEqual(unearned(deed));
    const [roll, costRoll] = rolls[0] > 95 ? [95 + rolls[1], rolls[2]] : rolls;
    const given = { rank: 81 + modifier, link: 70, targetSP: 65, chaos: 10, roll, costRoll };
    expect(calc('psiAssault', given)).toMatchObject({ damage: LIF, pow: POW });
  });
});

describe('Mind Grapple', () => {
  // A's grip is 50 + 60, and B's 50 + 25. A tie goes to B.
  test.each([
    ['no contact', {}, {}, [90, 6], undefined],
    ['a turn won', {}, {}, [10, 50, 50, 3, 4], 'A'],
    ['a turn lost', {}, {}, [10, 90, 10, 3, 4], 'B'],
    ['a tie', {}, {}, [10, 85, 50, 3, 4], 'B'],
    ['a spell on the skill', spellOn('Mind Grapple', 1), {}, [10, 85, 50, 3, 4], 'A'],
    ['meditation', calm, {}, [10, 90, 50, 3, 4], 'A'],
    ['a spell on the target’s skill', {}, spellOn('Mind Grapple', 35), [10, 50, 50, 3, 4], 'B'],
  ])('%s', (_, mine, theirs, rolls, holder) => {
    const ways = duel({ 'Mind Grapple': 60 }, mine, theirs);
    const report = ways.act('mindGrapple', ways.a, { target: ways.b, link: 70 }, rolls);
    const deed = [ways.a, ways.b].map(ways.sheet).map(books);
    expect(deed).toMatchObject(holder ? [{ POW: 3 }, { POW: 4 }] : [{ POW: 6 }, { POW: 0 }]);
    expect(report.includes('Is held')).toBe(holder === 'A');
    const fought = ways.inFight(({ turn, who }) => {
      turn('A', 'seizeMind', rolls);
      expect(['A', 'B'].find((name) => who(name).own.holdsMind)).toBe(holder);
    });
    expect(fought).toEqual(deed);
  });
});

describe('an attack', () => {
  // The attack is at 84 and the Evade at 68.
  test.each([
    ['Sword', 0, [8, 21], 0],
    ['Sword', 0, [54, 70], 90],
    ['Sword', 1, [8, 21], 87],
    ['Sword', 1, [54, 21], 0],
    ['Sword', 1, [54, 70], 90],
    ['Sword', 1, [84], 0],
  ])('with a %s, "Margins subtract" at %i and the dice %j', (weapon, value, rolls, damage) => {
    const edits = [{ chart: 'sicarius.fighting', row: 'Margins subtract', column: 'Value', value }];
    const ways = duel({ Sword: 84 }, { gear: { weapon } }, { overrides: { 'rank.Evade': 68 } });
    const fought = ways.inFight(({ turn }) => turn('A', 'attack', rolls), { edits });
    const attack = (battle, a, target) =>
      carryOut(battle, a, { move: 'attack', target, attack: a.ready });
    expect(fought[1].LIF).toBe(damage);
    expect(ways.simulated(rolls, attack, { edits })).toEqual(unearned(fought));
    const [attackRoll, defenceRoll = 50] = rolls;
    const given = { attackChance: 84, attackRoll, defenceChance: 68, defenceRoll };
    expect(calc('attack', { ...given, damageMultiplier: 3 }, edits)).toEqual({ damage });
  });

  test('a grapple takes the defence’s margin off its own', () => {
    const ways = duel({ Grapple: 80 }, {}, { overrides: { 'rank.Evade': 70 } });
    const given = { attackChance: 80, attackRoll: 24, defenceChance: 70, defenceRoll: 60 };
    ways.inFight(({ turn, who }) => {
      turn('A', 'attack', [24, 60, 90, 10], { weapon: 'Grapple' });
      expect([who('B').own.hold, calc('grapple', given).hold]).toEqual([46, 46]);
    });
  });
});

describe('a spell', () => {
  const design = {
    effects: { 'Omnis Vis: Summon': true },
    range: 'SP in feet',
    use: 'damage',
    multiplier: 2,
  };
  const cases = [
    ['is resisted in part', {}, [40, 15]],
    ['is not resisted', {}, [40, 80]],
    ['meets a Shield', shielded, [40, 80]],
    ['meets a rune image', guarded, [40, 80]],
    ['meets a spell on SP', spellOn('SP', 20), [40, 15]],
  ];

  test.each(cases)('in a Web %s', (_, theirs, rolls) => {
    const ways = duel({}, {}, theirs, 10);
    const sheet = itemSheet.parse({ webs: { w: { name: 'Spark', HSR: 90, ...design } } });
    const wand = ways.item('Wand', sheet, ways.a);
    const { chance } = calc('webRelease', { HSR: 90, link: 70, chaos: 10 });
    const guard = theirs === guarded ? 12 : 0;
    const { effect } = calc('spellEffect', { chance: chance - guard, roll: 40, multiplier: 2 });
    const modifier = theirs.lasting?.charm?.bonus;
    const { cut } = calc('resistance', { SP: 50, modifier, roll: rolls[1] });

    const deed = ways.byDeed('release', { targets: [ways.b], link: 70 }, rolls, wand);
    expect(deed[1].LIF).toBe(
      Math.floor((effect * (100 - cut)) / 100) - (theirs.shield?.absorbs ?? 0),
    );
    const held = () => ({
      belongings: [{ id: 7, kind: 'item', name: 'Wand', sheet: structuredClone(sheet) }],
    });
    expect(ways.inFight(({ turn }) => turn('A', 'web 7 w', rolls), held())).toEqual(deed);
    const release = (battle, a, target) => {
      const [power] = repertoireOf(battle, a).harms;
      carryOut(battle, a, { move: 'power', target, power });
    };
    expect(ways.simulated(rolls, release, held())).toEqual(unearned(deed));
  });

  test.each([...cases, ['fails', {}, [95]]])('that is cast %s', (_, theirs, rolls) => {
    const founded = { ...design, foundation: { V2: 1 } };
    const sorcerer = { spells: { 5: {} }, overrides: { POW: 900 } };
    const ways = duel({ 'Omnis Vis': 150 }, sorcerer, theirs, 10);
    const spell = ways.spell('Bolt', founded);
    expect(spell).toBe(5);
    const given = { spell, targets: [ways.b], link: 70, preparation: 0 };
    const deed = ways.byDeed('cast', given, rolls);
    const belongings = [{ id: 5, kind: 'spell', name: 'Bolt', sheet: spellSheet.parse(founded) }];
    const cast = ({ turn }) => {
      turn('A', 'cast 5');
      turn('A', 'finishCasting', rolls);
    };
    expect(deed[0].POW).toBeGreaterThan(0);
    expect(ways.inFight(cast, { belongings })).toEqual(deed);
  });
});

test.each([
  [[20], 30],
  [[50, 7], 7],
])('Luck of 50 with the dice %j spends %i', (rolls, LU) => {
  const ways = duel();
  expect(ways.byDeed('luck', {}, rolls)[0].LU).toBe(LU);
  const [fought] = ways.inFight(({ who, move }) => {
    who('A').own.luck = 'Against any wound';
    move('A', 'hurt', [], { amount: 5 });
    move('A', 'react', rolls);
  });
  expect(fought.LU).toBe(LU);
  expect(calc('luck', { luck: 50, roll: rolls[0], failureRoll: rolls[1] }).luckAfter).toBe(50 - LU);
});

test.each([
  ['saved against', {}, [6]],
  ['not saved against', {}, [90, 11]],
  ['saved against by a spell on EN', spellOn('EN', 90), [90]],
])('a poison that is %s does the same on a blade as in a cup', (_, mine, rolls) => {
  const ways = duel({}, mine);
  const [deed] = ways.byDeed('poisoned', { poison: 'Poppy milk' }, rolls);
  const [fought] = ways.simulated(rolls, (battle, a) =>
    land(battle, a, { damage: 1, burns: false, poison: 'Poppy milk' }),
  );
  expect(fought).toEqual({ ...deed, LIF: deed.LIF + 1, earned: undefined });
});

test('a contest of Might counts a spell on the stat, in a hold as in a deed', () => {
  const ways = duel({ Grapple: 80 }, {}, spellOn('MI', 15));
  const { figures } = ways.plan('stat', ways.b, { stat: 'MI', rival: ways.a });
  expect(figures.map(({ value }) => value)).toEqual([65, 50]);
  ways.inFight(({ turn, move, acting, odds }) => {
    turn('A', 'attack', [70, 90, 10], { weapon: 'Grapple', defence: 'None' });
    while (acting() !== 'B') move('A', 'wait');
    expect(odds('B', 'breakFree')).toEqual([65, 50]);
  });
});

test('five turns at a fast walk tire as much in a fight as on a march', () => {
  const ways = duel();
  ways.act('toil', ways.a, { pace: 'Fast walk', turns: 5 }, []);
  expect(ways.sheet(ways.a).fatigue).toBe(1);
  ways.inFight(({ turn, pulse, who }) => {
    for (let turns = 1; turns <= 5; turns++) {
      turn('A', 'advance', [], { feet: -125 });
      while (pulse() <= 20 * turns) turn('A', 'wait');
    }
    expect(who('A').sheet.fatigue).toBe(1);
  });
});
