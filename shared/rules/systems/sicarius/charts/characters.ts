import { book, type CellValue, type Charts, type ShippedRow } from '#shared/rules/chart.ts';
import { characterChart } from './groups.ts';
import { readSkillList, skillChart } from './skills.ts';
import { PRIMARY_NAMES, PRIMARY_STATS, STAT_NAMES } from './stats.ts';

export const HUMAN = 'Human';
const HUMAN_DICE = '3d100/3';

export const diceColumn = (stat: string): string => `${stat} dice`;

const DICE = PRIMARY_STATS.map(diceColumn);
const BUILD = ['Least MAS', 'Most MAS', 'Stride', 'LD ×', 'PD ×'];
const NATURE = ['Kind', 'Frequency', 'Inborn skills'];

/** Each stat is rolled as a human's is, and scaled to its highest value. */
function species(
  name: string,
  highest: number[],
  build: number[],
  nature: CellValue[],
): ShippedRow {
  const dice = highest.map((top) => (top === 100 ? HUMAN_DICE : `${HUMAN_DICE} * ${top / 100}`));
  return [name, ...highest, ...dice, ...build, ...nature];
}

const people = (name: string, highest: number[], build: number[]): ShippedRow =>
  species(name, highest, build, ['People', 1, '']);

const creature = (name: string, highest: number[], build: number[], skills: string): ShippedRow =>
  species(name, highest, build, ['Creature', 0, skills]);

export const speciesChart = characterChart({
  id: 'sicarius.species',
  title: 'Species and creatures',
  about:
    'Dice round to the nearest, and stop at 1 and at the highest value. People have a background ' +
    'and buy skills; creatures have only their inborn ones.',
  rowTitle: 'Species',
  spelledOut: {
    ...STAT_NAMES,
    'LD ×': 'LIF for each point of Life Development',
    'PD ×': 'POW for each point of Power Development',
    Frequency: 'Its share of a generated crowd of any species',
    'Inborn skills': 'Free skill levels, such as “Bite 50; Stalk 40”',
  },
  columns: [...PRIMARY_STATS, ...DICE, ...BUILD, ...NATURE],
  parts: { 'Highest stats': [...PRIMARY_STATS], Dice: DICE, Build: BUILD, Nature: NATURE },
  types: {
    ...Object.fromEntries(DICE.map((column) => [column, { type: 'dice' }])),
    Kind: { type: 'choice', options: ['People', 'Creature'] },
    Frequency: { type: 'number', min: 0, max: 100 },
    'Inborn skills': { type: 'text', check: readSkillList },
  },
  min: 1,
  max: 9999,
  open: true,
  namedAt: [{ subject: 'character', path: ['species'] }],
  rows: [
    [
      HUMAN,
      ...PRIMARY_STATS.map(() => book(100)),
      ...DICE.map(() => book(HUMAN_DICE)),
      ...[40, 70, 10, 2, 5].map(book),
      'People',
      7,
      '',
    ],
    people('Cairnfolk', [140, 150, 70, 80, 90, 130, 80, 80, 80], [75, 110, 8, 3, 3]),
    people('Fenling', [70, 80, 130, 125, 100, 80, 100, 100, 130], [25, 40, 9, 1, 5]),
    people('Veilborn', [75, 75, 105, 100, 115, 100, 145, 120, 100], [35, 60, 10, 1, 7]),
    creature(
      'Wolf',
      [80, 110, 140, 20, 30, 90, 50, 50, 100],
      [25, 40, 20, 2, 1],
      'Bite 50; Evade 35; Stalk 45; Taste/Smell 70; Hearing 60',
    ),
    creature(
      'Bear',
      [280, 220, 80, 30, 30, 110, 50, 40, 100],
      [150, 260, 15, 3, 1],
      'Strike 45; Bite 35; Grapple 45; Climb 25; Swim 30; Taste/Smell 65',
    ),
    creature(
      'Horse',
      [300, 240, 100, 10, 24, 60, 40, 60, 100],
      [250, 400, 26, 2, 1],
      'Kick 35; Bash 25; Jump 45; Swim 25; Hearing 50',
    ),
    creature(
      'Rift hound',
      [130, 120, 160, 30, 60, 120, 150, 30, 140],
      [45, 75, 22, 2, 4],
      'Bite 60; Evade 45; Stalk 55; Sense Chaos 60; Mutate 40; Shift 40',
    ),
    creature(
      'Lattice warden',
      [240, 260, 60, 90, 70, 200, 60, 10, 20],
      [140, 160, 8, 1, 2],
      'Strike 55; Block 60; Armor 60; Locate 50; Sense Chaos 70',
    ),
  ],
});

/** A creature has only its inborn skills, and no calling. */
export const isCreature = (name: string, charts: Charts): boolean =>
  charts.text(speciesChart, name, 'Kind') === 'Creature';

export const COMBAT_SLOTS = ['Combat 1', 'Combat 2', 'Combat 3'];
const PLAIN_PRIMARIES = ['DEF', 'ACA', 'STE', 'ARB', 'SOC', 'CON', 'SEN', 'OCC'];
export const COMPONENT_SLOTS = ['MA 1', 'MA 2', 'MA 3', 'MA rest'];

export const backgroundChart = characterChart({
  id: 'sicarius.backgrounds',
  title: 'Background costs',
  about:
    'What a skill level costs, as a multiplier. Each character places the three Combat numbers on ' +
    'MEL, MIS and THR, and the first three Magna Artium (MA) numbers on components of their choice.',
  rowTitle: 'Background',
  spelledOut: { ...PRIMARY_NAMES, LD: 'Life Development', PD: 'Power Development' },
  columns: [...COMBAT_SLOTS, ...PLAIN_PRIMARIES, ...COMPONENT_SLOTS, 'LD', 'PD'],
  parts: {
    Skills: [...COMBAT_SLOTS, ...PLAIN_PRIMARIES],
    'Magna Artium and development': [...COMPONENT_SLOTS, 'LD', 'PD'],
  },
  min: 1,
  max: 9,
  open: true,
  namedAt: [{ subject: 'character', path: ['background'] }],
  rows: [
    ['Weapon Master', book(1), 1, 1, 1, 4, 3, 2, 4, 3, 3, book(5), 5, 5, 5, 5, 2, 5],
    ['Warrior', 1, 1, 2, 1, 3, 3, 2, 3, 2, 3, 5, 5, 5, 5, 5, book(1), 5],
    ['Knight', book(1), book(2), book(1), 1, 2, 4, 3, 1, 2, 3, 5, 5, 5, 5, 5, 2, 4],
    ['Assassin', 1, 2, 2, 2, 3, 1, 2, 3, 2, 2, 4, 5, 5, 5, 5, 3, 4],
    ['Rogue', 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 4, 4, 5, 5, 5, 3, 4],
    ['Thug', 1, 2, 3, 2, 5, 2, 3, 3, 3, 3, 5, 5, 5, 5, 5, 1, 5],
    ['Thief', 2, 2, 3, 2, 3, 1, 1, 2, 1, 2, 4, 5, 5, 5, 5, 3, 4],
    ['Ranger', 1, 2, 2, 2, 2, 2, 2, 3, 2, 1, 3, 4, 4, 5, 5, 2, 3],
    ['Paladin', 1, 2, 3, 1, 3, 5, 3, 2, 3, 3, 3, 3, 4, 5, 5, 2, 3],
    ['Neferia', 1, 2, 3, 2, 3, 3, 3, 4, 3, 2, 2, 2, 3, 4, 5, 2, 3],
    ['Priest', 3, 4, 4, 3, 1, 4, 4, 1, 3, 2, 2, 1, 2, 2, 3, 4, 1],
    ['Warrior-Priest', 2, 3, 3, 2, 2, 4, 3, 2, 3, 3, 2, 2, 3, 3, 4, 3, 2],
    ['Sorcerer', 4, 4, 5, 4, 1, 3, 4, 3, 3, 2, 1, 1, 1, 1, 2, 5, 1],
    ['Magi', 2, 3, 3, 2, 2, 3, 3, 3, 3, 2, 2, 2, 2, 3, 3, 3, 2],
  ],
});

export const characterCharts = [speciesChart, backgroundChart, skillChart];
