import { book, type Chart, chartRows, type ShippedRow } from '#shared/rules/chart.ts';
import { RUNGS } from '../ladder.ts';

/** The lowest rungs cost Fatigue, and the rest each give one of the amounts. */
const rungs = (fatigue: number[], gives: string, ...amounts: (number | string)[][]): string[] => [
  ...fatigue.map((points) => `Fatigue ${points}`),
  ...(amounts[0] ?? []).map((_, rung) => {
    const own = amounts.map((column) => column[rung]);
    return gives.replaceAll('#', () => String(own.shift()));
  }),
];

const power = (name: string, upkeep: 'Yes' | 'No', effects: string[]): ShippedRow => [
  name,
  ...[upkeep, '', ...effects].map(book),
];
/** Translated from tables that are scrambled in our copy, so every cell is our reading. */
const synergy = (
  name: string,
  upkeep: 'Yes' | 'No',
  needs: string,
  effects: string[],
): ShippedRow => [name, upkeep, needs, ...effects];

const RESISTED = 'Psychic Resistance #';
const WEAPON = rungs([6, 4, 2], '# m³', [1, 2, 3, 4, 5, 10, 20]);

export const psychicChart: Chart = {
  id: 'anima.psychicPowers',
  title: 'Psychic powers',
  about: 'What each power does at each rung of its potential. A synergy needs two other powers.',
  rowTitle: 'Power',
  columns: ['Maintained', 'Needs', ...RUNGS],
  parts: {
    Powers: ['Maintained', 'Needs'],
    'Lower rungs': RUNGS.slice(0, 5),
    'Higher rungs': RUNGS.slice(5),
  },
  types: {
    Maintained: { type: 'choice', options: ['Yes', 'No'] },
    ...Object.fromEntries(['Needs', ...RUNGS].map((column) => [column, { type: 'text' }])),
  },
  min: 0,
  max: 0,
  open: true,
  namedAt: [{ subject: 'character', path: ['psychic', '*', 'name'] }],
  rows: chartRows([
    power(
      'Force Blades',
      'No',
      rungs(
        [6, 4, 2],
        'Damage # among up to #',
        [60, 80, 80, 90, 120, 120, 150],
        [1, 1, 2, 3, 3, 4, 5],
      ),
    ),
    power('Create Sound', 'Yes', rungs([1], 'Intensity #', [1, 3, 5, 7, 10, 13, 16, 20, 25])),
    power('Ventriloquism', 'Yes', rungs([1], '# m', [1, 5, 10, 25, 50, 100, 250, 500, 1500])),
    power('Control Sound', 'Yes', rungs([2, 1], 'Intensity #', [4, 6, 8, 12, 16, 20, 25, 30])),
    power(
      'Perfect Pitch',
      'Yes',
      rungs(
        [2, 1],
        'Disguise +#, or social skills +#',
        [0, 5, 10, 20, 30, 45, 60, 70],
        [5, 10, 20, 40, 60, 90, 120, 140],
      ),
    ),
    power(
      'Din',
      'No',
      rungs(
        [4, 2, 1],
        'Damage #, critical +#',
        [40, 60, 80, 100, 120, 140, 180],
        [0, 10, 20, 30, 40, 50, 60],
      ),
    ),
    power(
      'Echolocation',
      'Yes',
      rungs([8, 6, 4, 2, 1], '#', [
        '30 feet',
        '150 feet',
        '300 feet',
        '1,500 feet, no penalty',
        '1 mile, no penalty',
      ]),
    ),
    power(
      'Sonic Shield',
      'Yes',
      rungs(
        [6, 4, 2],
        '# LP, Breakage #',
        [100, 300, 500, 700, 1000, 1500, 2000],
        [0, 2, 4, 6, '8, stops energy', '12, stops energy', '16, stops energy'],
      ),
    ),
    power(
      'Resonance',
      'No',
      rungs([8, 6, 4, 2], 'Physical Resistance #', [
        100,
        120,
        140,
        160,
        '180, quality −10',
        '220, quality −10',
      ]),
    ),
    synergy(
      'Fire Shield',
      'Yes',
      'Telekinetic Shield, Igneous Barrier',
      rungs(
        [6, 4, 2],
        '# LP, Physical Resistance #',
        [300, 600, 800, 1200, 1800, 2500, 4000],
        [60, 80, 100, 120, 140, 160, 180],
      ),
    ),
    synergy(
      'Suggestion',
      'No',
      'Mental Restraint, Create Feelings',
      rungs([2, 1], RESISTED, [80, 100, 120, 140, 160, 180, 200, 220]),
    ),
    synergy(
      'Physical Restructuring',
      'Yes',
      'Atomic Restructuring, Increase Endurance',
      rungs(
        [6, 4, 2],
        '# DP of powers up to Gnosis #',
        [20, 40, 60, 80, 100, 120, 150],
        [0, 0, 0, 5, 5, 10, 10],
      ),
    ),
    synergy(
      'Prediction',
      'No',
      'See in History, Project Senses',
      rungs([8, 6, 4, 2], 'Rounds of concentration: #', [1, 2, 3, 4, 5, 6]),
    ),
    synergy(
      'Transposition',
      'No',
      'Teleport, Link Matrices',
      rungs(
        [8, 6, 4],
        `# m, ${RESISTED}`,
        [1, 5, 10, 20, 30, 50, 100],
        [80, 100, 120, 140, 160, 180, 200],
      ),
    ),
    synergy(
      'Follow the Trail',
      'No',
      'Major Autorelocation, Sense Residues',
      rungs([8, 6, 4, 2], RESISTED, [100, 120, 140, 160, 180, 200]),
    ),
    synergy(
      'Lessen Feelings',
      'Yes',
      'Intensify Feelings, Destroy Feelings',
      rungs([2, 1], RESISTED, [100, 120, 140, 160, 180, 200, 220, 240]),
    ),
    synergy(
      'Alter Appearance',
      'Yes',
      'Psychic Illusion, Create Feelings',
      rungs(
        [4, 2],
        `${RESISTED}, a social skill +#`,
        [80, 100, 120, 140, 160, 180, 200, 220],
        [20, 40, 80, 120, 180, 220, 280, 320],
      ),
    ),
    synergy('Frost Weapon', 'Yes', 'Create Energy, Create Cold', WEAPON),
    synergy('Fire Weapon', 'Yes', 'Create Energy, Create Fire', WEAPON),
    synergy(
      'Centre of Gravity',
      'Yes',
      'Autorelocation, Magnetic Manipulation',
      rungs([4, 2], '#', [
        'Jump +10',
        'Jump +20, falls halved',
        'Jump +40, walks on liquids',
        'Jump +80, walks on walls',
        'Jump +120, walks on ceilings',
        'Flight 4',
        'Flight 10',
        'Flight 14',
      ]),
    ),
    synergy(
      'Transmutation',
      'Yes',
      'Atomic Restructuring, Relocation',
      rungs([6, 4], '#', ['10 cm³', '50 cm³', '1 m³', '2 m³', '3 m³', '4 m³', '5 m³', '10 m³']),
    ),
    synergy(
      'Mental Poison',
      'No',
      'Psychic Illusion, Create Feelings',
      rungs([8, 6, 4, 2], RESISTED, [100, 120, 140, 160, 180, 220]),
    ),
    synergy(
      'Deceptive Relocation',
      'No',
      'Relocate Object, Minor Telekinesis',
      rungs([2, 1], '#', [
        ...[120, 140, 180, 240, 280, 320, 440].map((dc) => `Notice ${dc}`),
        'Search 440',
      ]),
    ),
    synergy(
      'Reflect Attack',
      'No',
      'Repulsion, Teleport',
      rungs([8, 6, 4], 'Returns #', [
        'missiles',
        'physical attacks',
        'blasts, but not energy',
        'any attack',
        'attached effects too',
        'spiritual attacks too',
        'everything',
      ]),
    ),
    synergy(
      'Invisibility',
      'Yes',
      'Hologram, Ice Shield',
      rungs(
        [4, 2],
        'Notice #, Search #',
        [120, 140, 180, 240, 280, 320, 440, 'fails'],
        [40, 80, 120, 140, 180, 240, 280, 320],
      ),
    ),
    synergy(
      'Chain Lightning',
      'No',
      'Energy Discharge and Control Electricity, or Control Energy and Electric Arc',
      rungs([20, 16, 12, 8, 6], 'Leaps #, damage #', [1, 5, 10, 15, 25], [100, 100, 100, 120, 140]),
    ),
  ]),
};
