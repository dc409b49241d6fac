import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { Charts } from '#shared/rules/chart.ts';
import { psychicChart } from '../charts/psychic.ts';
import { animaCampaign } from '../testing.ts';
import { armourFigures, specialtyWarnings, trainingWarnings } from './arms.ts';
import { lifePoints } from './body.ts';
import { numberOf, skillOf, skillsOf } from './scores.ts';
import { characterSheet } from './sheet.ts';

const charts = new Charts();
const rows = (...list) =>
  Object.fromEntries(list.map((row, order) => [`r${order}`, { ...row, order }]));
const working = ({ terms }) => terms.map(({ label, value }) => [label, value]);

test('each trait is a line in the breakdown of the skill that it names', () => {
  const sheet = characterSheet.parse({
    level: 3,
    skills: { Stealth: 50, Attack: 100, Persuasion: 80 },
    advantages: rows(
      { name: 'Athlete', on: 'stealth, Ride, Swim' },
      { name: 'Professional', cp: 2, on: 'Ride' },
    ),
    disadvantages: rows({ name: 'Uneducated' }, { name: 'Antisocial' }),
  });
  expect(working(skillOf(sheet, 'Ride', charts))).toEqual([
    ['Ride', 0],
    ['Professional', 45],
    ['Athlete', 30],
    ['Uneducated', -10],
  ]);
  expect(working({ terms: skillsOf(sheet, charts) })).toEqual([
    ['Attack', 100],
    ['Persuasion', 20],
    ['Stealth', 70],
    ['Ride', 65],
  ]);
});

test('bonuses that the book does not stack count once', () => {
  const sheet = characterSheet.parse({
    level: 2,
    advantages: rows(
      { name: 'Lord of the Beasts', cp: 3 },
      { name: 'Master of the Beasts', cp: 3, on: 'Bind' },
      { name: 'Class Master', cp: 2, on: 'Ride, ride' },
      { name: 'Class Master', on: 'Ride' },
    ),
  });
  const scores = ['Summon', 'Bind', 'Ride'].map((skill) => skillOf(sheet, skill, charts).value);
  expect(scores).toEqual([10, 30, 20]);
});

test('a gift finds a skill by either of its spellings, and the other numbers of the sheet', () => {
  const sheet = characterSheet.parse({
    otherSkills: rows({ name: 'Science', score: 15 }),
    numbers: { Fatigue: 5 },
    elan: rows(
      { patron: 'The Children of Judas', score: 10 },
      { patron: 'Aramense Faith', score: 39 },
    ),
  });
  expect(skillOf(sheet, 'Science', charts).value).toBe(25);
  expect(numberOf(sheet, 'Fatigue', charts)?.value).toBe(8);
});

test('a trait that halves a number does so after those that add to it', () => {
  const sheet = characterSheet.parse({
    numbers: { 'Venom Resistance': 50 },
    disadvantages: rows({ name: 'Weak System' }),
    advantages: rows({ name: 'Healthful', on: 'Resistances' }),
  });
  expect(numberOf(sheet, 'Venom Resistance', charts).value).toBe(30);
  expect(lifePoints(sheet, charts).value).toBe(70);
});

test('a renamed trait keeps its effect', () => {
  const renamed = new Charts(
    [],
    [
      {
        chart: 'anima.advantages',
        row: 'Hale',
        base: 'Healthful',
        added: false,
        removed: false,
        formerNames: [],
      },
    ],
  );
  const sheet = characterSheet.parse({ advantages: rows({ name: 'Hale' }) });
  expect(working(lifePoints(sheet, renamed)).at(-1)).toEqual(['Hale', 30]);
});

test('a check counts a specialty, the chosen prey and the Black Metal only when they apply', () => {
  const { npc, plan } = animaCampaign();
  const id = npc('Ada', {
    skills: { History: 100 },
    blackMetal: 3,
    specialties: rows({ name: 'Wars', skill: 'History' }),
    advantages: rows({ name: 'Chosen Prey', cp: 2 }, { name: 'Brawny' }),
  });
  const bonus = (deed, given) => plan(deed, id, given).figures[0].value;
  expect(bonus('check', { skill: 'History' })).toBe(100);
  expect(bonus('check', { skill: 'History', specialty: true, prey: true, blackMetal: true })).toBe(
    145,
  );
  expect(bonus('characteristic', { stat: 'STR' })).toBe(8);
});

test('modules change Wear Armor, and the audit names what training and specialties lack', () => {
  const sheet = characterSheet.parse({
    stats: { STR: 9 },
    skills: { Attack: 150, Style: 79 },
    arms: { multiples: 5, classBonus: 10, hard: true, restriction: 5 },
    training: rows(
      { name: 'Armored Fighter' },
      { name: 'Specialized in Plate' },
      { name: 'Kyudo' },
    ),
    specialties: rows({ name: 'Hats', skill: 'Style' }, { name: 'Bows', skill: 'Style' }),
  });
  expect(armourFigures(sheet, charts)).toMatchObject({
    wear: { value: 105 },
    movement: { value: 3 },
  });
  expect(trainingWarnings(sheet, charts)).toEqual([
    'Kyudo needs Kyujutsu, Attack 200, Etiquette 40, Style 80.',
  ]);
  expect(specialtyWarnings(sheet, charts)).toEqual([
    'Style 79 gives 1 specialty, and the sheet has 2.',
  ]);
});

const drained = {
  zeon: 100,
  fullZeon: 400,
  numbers: { 'Magic Accumulation': 40 },
  rituals: rows({ name: 'The Lovers', cost: 250 }),
  fullKi: { STR: 5, AGI: 50 },
  advantages: rows(
    { name: 'Supernatural Nature', cp: 2 },
    { name: 'Innate Ki Reserve', on: 'Strength' },
  ),
  disadvantages: rows({ name: 'Ki Reduction' }),
};

test('Ki and Zeon return alike in one long step and in many short ones', () => {
  const after = (steps) => {
    const { npc, wait, sheet } = animaCampaign();
    const id = npc('Ada', drained);
    for (const seconds of steps) wait(seconds);
    return sheet(id);
  };
  const long = after([3 * DAY]);
  expect(long).toMatchObject({ zeon: 160, ki: { STR: 15, AGI: 36, CON: 0 } });
  expect(after([1, HOUR - 1, ...Array(10).fill(7 * HOUR + 60), HOUR - 600])).toEqual(long);
  expect(after([400 * DAY])).toMatchObject({ zeon: 400, ki: { STR: 15, AGI: 50 } });
});

test('nothing returns to a sheet that names no full pool, and Degeneration stops at no Life Points', () => {
  const { npc, wait, sheet } = animaCampaign();
  const plain = npc('Ada', { zeon: 50, ki: { STR: 3 }, numbers: { 'Magic Accumulation': 40 } });
  const blocked = npc('Bo', {
    fullKi: { STR: 9 },
    disadvantages: rows({ name: 'Ki Blockage', cp: 2 }, { name: 'Degeneration', cp: 2 }),
  });
  wait(30 * DAY);
  expect(sheet(plain)).toMatchObject({ zeon: 50, ki: { STR: 3 } });
  expect(sheet(blocked)).toMatchObject({ wounds: 70, ki: { STR: 0 } });
});

test('every psychic power has an effect at every rung', () => {
  const short = [...psychicChart.rows].filter(
    ([, cells]) =>
      cells.length !== psychicChart.columns.length ||
      cells.some(({ value }) => String(value).includes('undefined')),
  );
  expect(short).toEqual([]);
});

test('a failed psychic power costs Fatigue, and an improvement costs Zeon', () => {
  const { npc, perform, sheet } = animaCampaign();
  const id = npc('Ada', {
    zeon: 250,
    numbers: { 'Psychic Potential': 30 },
    psychic: rows({ name: 'Din' }),
    sheele: { type: 'Destruction', improvements: rows({ name: 'Sword of Kalih' }) },
  });
  perform('psychic', id, {}, [15]);
  perform('improvement', id);
  expect(sheet(id)).toMatchObject({ fatigueSpent: 2, zeon: 50 });
});

test('an Initiative check counts the weapon and whoever is carried', () => {
  const { npc, plan } = animaCampaign();
  const id = npc('Ada', {
    skills: { Initiative: 50 },
    arms: { weapon: 'Hidden Blade' },
    carrying: 'Carrying someone',
  });
  expect(plan('check', id, { skill: 'Initiative' }).figures[0].value).toBe(40);
});

test('a gift adds its share of the Elan, once it is bought or granted', () => {
  const sheet = characterSheet.parse({
    skills: { Composure: 40, Persuasion: 10 },
    numbers: { 'Magic Resistance': 30, 'Physical Resistance': 30 },
    elan: rows({ patron: 'Shala', score: 35 }, { patron: 'The Children of Judas', score: 35 }),
    gifts: rows({ name: 'Iron Will' }, { name: 'Half-Light Diplomacy' }),
  });
  expect(working(skillOf(sheet, 'Composure', charts))).toEqual([
    ['Composure', 40],
    ['Iron Will', 35],
  ]);
  expect(numberOf(sheet, 'Physical Resistance', charts).value).toBe(47);
  expect(numberOf(sheet, 'Magic Resistance', charts).value).toBe(30);
  expect(skillOf(sheet, 'Persuasion', charts).value).toBe(10);
});

test('a trait can be for a skill of any name', () => {
  const sheet = characterSheet.parse({ advantages: rows({ name: 'Athlete', on: 'constructor' }) });
  expect(skillOf(sheet, 'constructor', charts).value).toBe(30);
});

test('a discipline stays in use when its row is renamed', () => {
  const { call, npc, sheet } = animaCampaign();
  const id = npc('Ada', { training: rows({ name: 'Tercios' }), arms: { discipline: 'Tercios' } });
  call('chart.renameRow', { chart: 'anima.training', row: 'Tercios', name: 'Pike and shot' });
  expect(sheet(id).arms.discipline).toBe('Pike and shot');
});
