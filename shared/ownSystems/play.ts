// What rolls and rests do to sheets in a world.
import { clamp, mapValues, memoize, once } from 'es-toolkit';
import { KINDS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { distributionOf } from '#shared/rules/dice/distribution.ts';
import {
  type DiceExpression,
  type DiceRoll,
  type DiceValues,
  parseDice,
  rollDice,
} from '#shared/rules/dice/expression.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import type { KnownEntry } from '#shared/rules/statBlock.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { World, WorldEntry } from '#shared/rules/world/world.ts';
import { type FieldOf, isNumeric, nameOf } from './definition.ts';
import { Reading } from './reading.ts';
import type { Rulebook } from './rulebook.ts';
import { ownSheet } from './sheetData.ts';

/** An entry with its working sheet. */
export interface Actor {
  entry: { id: number; name: string };
  reading: Reading;
}

export function actorIn(world: World, book: Rulebook, entry: WorldEntry): Actor {
  const { id: system, name: systemName } = book.definition;
  const { subject } = KINDS[entry.kind];
  // A realm needs no sheet of its own.
  if (!subject || (subject !== 'realm' && !world.hasSheet(entry.id, system)))
    throw new Refusal(`${entry.name} has no sheet for ${systemName}.`);
  const known = ({ id, name }: WorldEntry): KnownEntry => ({
    id,
    name,
    sheet: world.hasSheet(id, system) ? world.sheet(id, system, ownSheet) : undefined,
  });
  const around = {
    charts: world.charts,
    level: world.level(entry.id),
    held: (holder = entry.id) => world.contents(holder, ['item']).map(known),
    realm: () => (entry.realmId ? known(world.get(entry.realmId)) : undefined),
  };
  const data = world.sheet(entry.id, system, ownSheet);
  return { entry, reading: new Reading(book, { subject, data, around }) };
}

/** What the @names in dice stand for. Dice typed before a rename still work. */
export function diceFigures(reading: Reading): Record<string, Figure> {
  const fields = reading.layout.fields.filter(
    (field) => isNumeric(field) && !reading.problem(field),
  );
  const named = [
    ...fields.flatMap((field) => (field.formerNames ?? []).map((name) => [name, field] as const)),
    ...fields.map((field) => [nameOf(field), field] as const),
  ];
  return Object.fromEntries(
    named.map(([name, field]) => [
      name,
      field.type === 'pool' ? leftOf(reading, field) : reading.figure(field),
    ]),
  );
}

export function leftOf(reading: Reading, pool: FieldOf<'pool'>): Figure {
  const terms = { Maximum: reading.figure(pool).value, Spent: reading.data.spent[pool.id] ?? 0 };
  return figure(pool.label, reading.left(pool), 'maximum − spent', terms);
}

const parsed = memoize(parseDice);
const plainOdds = memoize((expression: DiceExpression) => [...distributionOf(expression)]);

/** A dice formula of a sheet, with its braces filled in. */
export class FilledDice {
  readonly formula: string;
  readonly #expression: DiceExpression;
  readonly #values: DiceValues | undefined;

  constructor(formula: string, reading: Reading) {
    [this.formula, this.#expression] = [formula, parsed(formula)];
    // The values of the @names take the whole sheet to work out.
    if (formula.includes('@')) this.#values = mapValues(diceFigures(reading), ({ value }) => value);
  }

  /** Asks for each die by itself, since keeping and counting need every face. */
  roll(dice: Roller, label: string): DiceRoll {
    return rollDice(this.#expression, dice.named(label), this.#values);
  }

  readonly odds = once((): [total: number, probability: number][] =>
    this.#values
      ? [...distributionOf(this.#expression, this.#values)]
      : plainOdds(this.#expression),
  );
}

/** Spends from a pool, or with a negative amount refills it. Gives how much it moved. */
export function spend(reading: Reading, pool: FieldOf<'pool'>, amount: number): number {
  const { spent } = reading.data;
  const most = Math.max(0, reading.figure(pool).value - (pool.least ?? 0));
  const before = Math.min(spent[pool.id] ?? 0, most);
  const after = clamp(before + amount, 0, most);
  if (after === 0) delete spent[pool.id];
  else spent[pool.id] = after;
  return Math.abs(after - before);
}

export function requirePool({ entry, reading }: Actor, id: string): FieldOf<'pool'> {
  const pool = reading.layout.byId.get(id);
  if (pool?.type !== 'pool') throw new Refusal(`The sheet of ${entry.name} has no pool "${id}".`);
  return pool;
}

export const PERIODS = { hour: HOUR, day: DAY, week: 7 * DAY };
