import { range } from 'es-toolkit';
import { countOf } from '#shared/text/numbers.ts';
import { book } from '#shared/rules/chart.ts';
import { fightingChart } from './groups.ts';
import { CT } from './play.ts';
import { rulingChart } from './rulings.ts';

export const pulseChart = fightingChart({
  id: 'sicarius.pulses',
  title: 'Action pulses',
  about:
    'How often a being acts in a Combat Turn. Its actions are spread evenly over the 20 pulses.',
  rowTitle: 'Actions',
  spelledOut: {
    'Least QIC + QM': 'Quickness, plus the Quickness Modifier of weapon, shield and armour',
  },
  columns: ['Least QIC + QM'],
  min: -999,
  max: 9999,
  rows: range(2, CT + 1).map((count) => [countOf(count, 'action'), 10 * count]),
});

export const breakageChart = fightingChart({
  id: 'sicarius.breakage',
  title: 'Weapon breakage',
  about:
    'After a parry or block, each weapon may break if the two margins were close, by how its PB ' +
    'compares with the other’s.',
  rowTitle: 'The weapon is',
  columns: ['Margins within', 'Chance %'],
  max: 100,
  rows: [
    ['Stronger', book(1), 5],
    ['As strong', 2, 10],
    ['1 PB weaker', 3, 20],
    ['2 PB weaker', book(5), book(40)],
    ['3 PB weaker', 8, 60],
    ['4 or more PB weaker', 12, 80],
  ],
});

export const grievousChart = fightingChart({
  id: 'sicarius.grievous',
  title: 'Grievous wounds',
  about:
    'Rolled on a d100 when one blow takes a great share of normal LIF. DF and bleeding last for the fight.',
  rowTitle: 'Wound',
  spelledOut: {
    DF: 'Difficulty Factor on every roll',
    Bleeds: 'LIF lost each Combat Turn until it is bound',
    Stuns: 'Pulses without an action',
    Heals: 'As flesh, or ten times slower as bone',
  },
  columns: ['Up to', 'DF', 'Bleeds', 'Stuns', 'Heals'],
  types: {
    'Up to': { type: 'number', min: 1, max: 100 },
    DF: { type: 'number', min: -200, max: 0 },
    Heals: { type: 'choice', options: ['Flesh', 'Bone'] },
  },
  max: 999,
  open: true,
  orderedBy: 'Up to',
  rows: [
    ['Winded', 25, 0, 0, 5, 'Flesh'],
    ['Deep gash', 50, -5, 5, 0, 'Flesh'],
    ['Broken ribs', 65, -10, 0, 3, 'Bone'],
    ['Broken arm', 77, -20, 0, 0, 'Bone'],
    ['Broken leg', 87, -20, 0, 5, 'Bone'],
    ['Blow to the head', 95, -10, 0, 20, 'Flesh'],
    ['Cut artery', 100, -10, 20, 0, 'Flesh'],
  ],
});

export const luckChart = fightingChart({
  id: 'sicarius.luck',
  title: 'Luck against a blow',
  about: 'What is left of a blow after a Luck roll. Any success also stops it at 0 LIF.',
  rowTitle: 'The blow is',
  columns: ['Least points', 'Damage %'],
  max: 100,
  rows: [
    ['Softened', book(1), 60],
    ['Minor', book(10), 25],
    ['Glancing', book(20), 5],
  ],
});

export const fightingCharts = [pulseChart, breakageChart, grievousChart, luckChart, rulingChart];
