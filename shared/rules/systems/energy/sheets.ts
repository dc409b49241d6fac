import { z } from 'zod';
import { keysOf, requiredText, rowId, text, wholeNumber } from '#shared/values.ts';
import { type Chart, chartRows, type Charts } from '#shared/rules/chart.ts';
import { rowsOf } from '#shared/rules/rows.ts';
import { instant } from '#shared/model/instant.ts';
import type { World, WorldEntry } from '#shared/rules/world/world.ts';
import { BREAKERS, count, distance, energyLevel, spellDesign } from './spell.ts';

export const ENERGY = 'energy';
/** The heading of its deeds and columns. */
export const group = 'Energy sorcery';

const trait = (name: string): z.ZodDefault<z.ZodNumber> => wholeNumber(name, -99, 999).default(0);
const spellName = requiredText('The name of a spell');
const hold = z.looseObject({ kind: z.enum(keysOf(BREAKERS)), strength: spellDesign.intensity });

export const bookSheet = z.looseObject({
  spells: rowsOf(
    {
      name: spellName,
      ...spellDesign,
      power: spellDesign.power.default('impactBlast'),
      description: text('A description', 10_000).default(''),
    },
    'spells',
  ),
});
export type Book = z.infer<typeof bookSheet>;
export type Spell = Book['spells'][string];

export const sorcererSheet = bookSheet.extend({
  intuition: trait('Intuition'),
  defiance: trait('Defiance'),
  willpower: trait('Willpower'),
  /** Our copy lacks the chapter that would limit it. */
  mostEnergy: energyLevel.optional(),
  /** The damage that they can bear, which our copy does not give either. */
  health: wholeNumber('Health', 1, 9999).optional(),
  damage: wholeNumber('Damage', 0, 1_000_000).default(0),
  /** Their own spells, and the holds that others have on them. */
  running: rowsOf({ name: spellName, until: instant, hold: hold.optional() }, 'running spells'),
});
export type Sorcerer = z.infer<typeof sorcererSheet>;

export const sorcererOf = (world: World, { id }: WorldEntry): Sorcerer =>
  world.sheet(id, ENERGY, sorcererSheet);

export const realmSheet = z.looseObject({
  /** By the other realm's id. A pair is stored once, on either of the two. */
  distances: z.record(z.string(), distance).default({}),
  /** Those that were opened from here. */
  portals: rowsOf(
    { toId: rowId, spaces: count('Spaces'), defiance: trait('Defiance'), until: instant },
    'portals',
  ),
});
export type RealmSheet = z.infer<typeof realmSheet>;

export const roundChart: Chart = {
  id: 'energy.round',
  title: 'Length of a round',
  group: 'Time',
  about: 'Spells and portals last for rounds, and the clock ends them.',
  rowTitle: 'Span',
  columns: ['Seconds'],
  min: 1,
  max: 600,
  rows: chartRows([['A round', 6]]),
};

export function secondsIn(rounds: number, charts: Charts): number {
  return rounds * charts.cell(roundChart, 'A round').value;
}
