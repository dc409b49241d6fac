// The levels at which a realm comes to mean something else. The first screen reads this file.
import { formatLevel, MAX_LEVEL } from '#shared/model/levelScale.ts';
import type { LevelBand, LevelScale } from '#shared/rules/vocabulary.ts';

export const DEEP_CHAOS = 40;

/** How far from 0 a parent, a grandparent and a great-grandparent must be born to give Anark or Prime. */
export const BLOOD_DEPTHS = [45, 47, 49];
const HEIRS = ['children', 'grandchildren', 'great-grandchildren'];

/** A ruling: a roll with this target or less, which is one chance in twenty at best, is hopeless. */
const HOPELESS_TARGET = 5;

/** A Web's roll adds the level, and a Shift subtracts that of the route's more chaotic end. */
export const HOPELESS: LevelScale['hopeless'] = {
  roster: {
    text: 'becomes hopeless to Shift into or out of for',
    label: 'Shift chance',
    sign: -1,
    target: HOPELESS_TARGET,
  },
  items: {
    text: 'makes it hopeless to fire a Web of',
    sign: 1,
    target: HOPELESS_TARGET,
  },
};

const bloodBands = (sign: number, rune: string): LevelBand[] =>
  BLOOD_DEPTHS.map((depth, index) => ({
    ends: [sign * depth, sign * MAX_LEVEL],
    enters: `reaches ${formatLevel(sign * depth)}`,
    leaves: `falls short of ${formatLevel(sign * depth)}`,
    meaning: `Those born from then on give their ${HEIRS[index]} the blood for ${rune}.`,
  }));

export const LEVEL_BANDS: LevelBand[] = [
  {
    ends: [0, 0],
    enters: 'comes into Balance',
    meaning: 'Those born while it lasts have the blood for Abyss.',
  },
  {
    ends: [1, MAX_LEVEL],
    enters: 'crosses into Chaos',
    meaning: 'Those born from then on are barred by Unity.',
  },
  {
    ends: [-1, -MAX_LEVEL],
    enters: 'crosses into Order',
    meaning: 'Those born from then on are barred by Mutari.',
  },
  { ends: [DEEP_CHAOS, MAX_LEVEL], enters: 'enters Deep Chaos', leaves: 'leaves Deep Chaos' },
  ...bloodBands(1, 'Anark'),
  ...bloodBands(-1, 'Prime'),
];
