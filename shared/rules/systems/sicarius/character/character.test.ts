import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { capWarnings } from './caps.ts';
import { Character } from './character.ts';
import { conditionOf } from '../play/condition.ts';
import { characterSheetType } from '../sheetTypes/character.ts';
import { characterSheet } from '../sheets/character.ts';

const charts = new Charts();
const stats = { MI: 71, EN: 64, AG: 55, DX: 48, IN: 62, RE: 66, SP: 80, PE: 41, LU: 46, MAS: 60 };
const sheetOf = (levels, more = {}) =>
  characterSheet.parse({
    stats,
    powRoll: 37,
    skills: Object.fromEntries(Object.entries(levels).map(([name, bought]) => [name, { bought }])),
    ...more,
  });
const values = (sheet, level = -12) =>
  Object.fromEntries(
    Object.entries(characterSheetType.figures(sheet, { charts, level })).map(([key, { value }]) => [
      key,
      value,
    ]),
  );

test('a rank is the level plus the primary skill, which gains 1 for each 25 levels under it', () => {
  expect(values(sheetOf({ Sword: 53, Knife: 22 }))).toMatchObject({
    MEL: 35,
    'rank.Sword': 88,
    'rank.Axe': 35,
    DEF: 29,
  });
});

test('occult chances add C/O once, Shift subtracts it, and ranks never hold it', () => {
  const sheet = sheetOf({ Web: 20, Shift: 4, JOAT: 50 });
  expect(values(sheet)).toMatchObject({
    'rank.Web': 54,
    'chance.Web': 42,
    'chance.Shift': 50,
    'chance.JOAT': 41,
  });
  expect(new Character(sheet, charts).chance('Web', null).terms).toContainEqual({
    label: 'C/O (unset, counts as 0)',
    value: 0,
  });
});

test.each([
  [{ Anima: 10 }, { 'rank.See Aura': 44, 'rank.Sense Aura': 44 }],
  [{ Corpus: 29 }, { 'rank.Mutate': 35 }],
  [{ Corpus: 30 }, { 'rank.Mutate': 65 }],
  [{ Chaos: 20, Web: 2 }, { 'rank.Web': 54 }],
  [{ Chaos: 20, Web: 29 }, { 'rank.Web': 64 }],
  [{ Exemplaris: 20 }, { 'rank.Engineering': 51, 'rank.Mechanics': 51 }],
  [{ Anark: 25 }, { 'rank.Mutari': 60, 'rank.Summoning': 45 }],
  [{ Prime: 24 }, { 'rank.Unity': 58, 'rank.Shift': 34 }],
  [{ 'Read/Write (Meridian)': 71 }, { 'rank.Speak (Meridian)': 68 }],
])('%j grants %j', (levels, expected) => {
  expect(values(sheetOf(levels))).toMatchObject(expected);
});

test('gains raise a stat and all that follows from it, but not its potential', () => {
  const sheet = sheetOf({}, { statGains: { MI: 4 }, development: { LD: 5, PD: 2 } });
  expect(values(sheet)).toMatchObject({ LIF: 273, POW: 214, LD: 75, 'potential.MI': 85 });
});

test('an override replaces a figure, flows on, and keeps what the rules gave', () => {
  const sheet = sheetOf({ Web: 20 }, { overrides: { OCC: 50, MR: 100 } });
  expect(values(sheet)).toMatchObject({ OCC: 50, 'rank.Web': 70, 'chance.Web': 58, fly: 300 });
  expect(new Character(sheet, charts).core.OCC.computed).toBe(34);
});

test('a blank stat blanks only what needs it', () => {
  const figures = values(sheetOf({ Sword: 10, constructor: 5 }, { stats: { MI: 50 } }));
  expect(figures).toMatchObject({ CC: 75, 'rank.Sword': 10, 'rank.constructor': 5 });
  expect(figures).not.toHaveProperty('LIF');
});

test('points follow the placed multipliers, with the native tongue free to 60', () => {
  const knight = (more) =>
    values(
      sheetOf(
        { Bow: 60, Sword: 50, Rocks: 10, 'Speak (Vael)': 62 },
        { background: 'Knight', startingAge: 34, ...more },
      ),
    );
  expect(knight({})).toMatchObject({ points: 1160, pointsSpent: 70 + 50 + 2 * 10 + 2 * 4 });
  expect(knight({ combatOrder: ['MEL', 'MIS', 'THR'] }).pointsSpent).toBe(2 * 70 + 50 + 10 + 2 * 4);
});

test('broken caps warn', () => {
  const sheet = sheetOf(
    { Web: 73, Engineering: 31, Math: 10 },
    { background: 'Thug', startingAge: 25, statGains: { MI: 15 } },
  );
  sheet.skills.Mutate = { gained: 90, natural: true };
  expect(capWarnings(sheet, charts)).toEqual([
    'MI 86 is above its potential, 85.',
    'Web 73 is above its cap, 72 (IN + 10).',
    'Engineering 31 is above its cap, 30 (Math + 20).',
  ]);
  expect(capWarnings({ ...sheet, startingAge: 18 }, charts)).toContain(
    'The bought skills cost 95 points more than the budget.',
  );
});

test.each([
  [{ lost: { LIF: 258 }, fatigue: 64 }, []],
  [{ lost: { LIF: 259 }, fatigue: 65 }, ['Unconscious (LIF)', 'Fatigued']],
  [{ lost: { POW: 306 }, fatigue: 128 }, ['Dead (POW)', 'Collapsed from fatigue']],
])('with %j the character is %j', (more, expected) => {
  expect(conditionOf(new Character(sheetOf({}, more), charts))).toEqual(expected);
});
