// Treasure that suits a realm. The book has no rule for it, so all of this is a ruling.
import { clamp } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import { COMPONENTS } from '../charts/components.ts';
import { karmDivisor } from '../formulas/spells.ts';
import { webCosts } from '../item/forge.ts';
import type { Web } from '../sheets/item.ts';
import { componentsOf, costOf } from '../sheets/spell.ts';
import { daily, type LibraryItem, web } from './item.ts';
import { LIBRARY_ITEMS } from './items.ts';
import type { LibrarySpell } from './spell.ts';
import { LIBRARY_SPELLS } from './spells.ts';
import { USUAL_TECH } from '../sheets/realm.ts';

/** How many finds each holds at C/O 0, and the most POW in any one of them. */
export const HOARDS = {
  'A pocket': { finds: 1, pow: 2000 },
  'A strongbox': { finds: 3, pow: 20_000 },
  'A vault': { finds: 6, pow: 200_000 },
};
export type Hoard = keyof typeof HOARDS;

export interface TreasureOptions {
  hoard: Hoard;
  level: number | null;
  techLevel?: number;
  seed: number;
}

/** What a spell is hung in, from each Tech Level up. */
const VESSELS: [techLevel: number, things: string[]][] = [
  [0, ['Bone whistle', 'Knotted cord', 'Painted pebble', 'Antler comb', 'Clay figure']],
  [15, ['Signet ring', 'Pewter flask', 'Hand bell', 'Cloak pin', 'Walking staff']],
  [40, ['Pocket watch', 'Fountain pen', 'Snuffbox', 'Monocle', 'Tram ticket']],
  [65, ['Wrist unit', 'Key card', 'Ceramic lens', 'Memory wafer', 'Signal torch']],
];

const LOOKS = {
  Order: [
    'Every line of it is exact.',
    'It bears a maker’s number.',
    'Dust will not settle on it.',
  ],
  Chaos: [
    'It is never quite the same colour twice.',
    'It is faintly warm, like a hand.',
    'Its shadow moves a moment late.',
  ],
};
const SOURCES: Partial<Web>[] = [{ source: 'single' }, { source: 'cell' }, daily(1), daily(3)];
/** Nobody keeps a Web that fails more often than it fires. */
const LEAST_CHANCE = 50;

export function treasureLimits({ hoard, level }: TreasureOptions): Record<'finds' | 'pow', Figure> {
  const divisor = karmDivisor(level).value;
  const scaled = (label: string, usual: number, least: number): Figure =>
    figure(
      label,
      Math.max(least, Math.floor((usual * divisor) / 50)),
      `A ruling: the usual × (50 + C/O) / 50, at least ${least}`,
      [
        { label: `Usual for ${hoard.toLowerCase()}`, value: usual, house: true },
        { label: '50 + C/O', value: divisor },
      ],
    );
  const { finds, pow } = HOARDS[hoard];
  return { finds: scaled('Finds', finds, 1), pow: scaled('Most POW in a find', pow, 200) };
}

function inVessel(
  spell: LibrarySpell,
  options: TreasureOptions,
  charts: Charts,
  dice: Dice,
): LibraryItem {
  const { level, techLevel = USUAL_TECH } = options;
  const [, things = []] = VESSELS.findLast(([least]) => least <= Math.max(0, techLevel)) ?? [];
  const look = dice.pick(dice.between(-50, 49) < (level ?? 0) ? LOOKS.Chaos : LOOKS.Order);
  const HSR = costOf(spell.design, charts).CL.value + dice.between(10, 50);
  return {
    name: `${dice.pick(things)} of ${spell.name}`,
    about: `${look} ${spell.about}`,
    web: web(spell.name, Object.keys(spell.design.effects), HSR, {
      ...spell.design,
      ...dice.pick(SOURCES),
    }),
  };
}

/** Chaos favours the triad of Forces, and Order the Physical one. */
function weightOf({ web: hung }: LibraryItem, level: number): number {
  const triads = componentsOf(hung).map((component) => COMPONENTS[component].triad);
  const lean = triads.includes('Forces') ? level : triads.includes('Physical') ? -level : 0;
  return clamp(50 + lean, 5, 100);
}

/** Named items of the library, and its spells in everyday things. The same options give the same finds. */
export function generateTreasure(options: TreasureOptions, charts: Charts): LibraryItem[] {
  const { techLevel = USUAL_TECH, seed } = options;
  const [level, dice, limits] = [options.level ?? 0, new Dice(seed), treasureLimits(options)];
  const possible = [
    ...LIBRARY_ITEMS.filter((item) => (item.techLevel ?? 0) <= techLevel),
    ...LIBRARY_SPELLS.map((spell) => inVessel(spell, options, charts, dice)),
  ].filter((item) => webCosts(item.web, charts).pow.value <= limits.pow.value);
  // Sorting by a root of a uniform roll draws by weight, with no repeats.
  return possible
    .map((item) => ({ item, lot: (dice.roll(1e6) / 1e6) ** (1 / weightOf(item, level)) }))
    .sort((one, other) => other.lot - one.lot)
    .slice(0, limits.finds.value)
    .map(({ item }) => {
      const HSR = Math.max(item.web.HSR ?? 0, LEAST_CHANCE - level);
      return { ...item, web: { ...item.web, HSR } };
    });
}
