// What rolls, rests and the clock do to sheets in a world.
import { clamp } from 'es-toolkit';
import { KINDS } from '#shared/model/kinds.ts';
import { MAX_INSTANT } from '#shared/model/timeLimits.ts';
import { Refusal, refusalOf } from '#shared/refusal.ts';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import {
  type DiceExpression,
  type DiceRoll,
  type DiceValues,
  parseDice,
  rollDice,
} from '#shared/rules/dice/expression.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import type { KnownEntry } from '#shared/rules/statBlock.ts';
import { type ClockProcess, nextMultiple, soonest } from '#shared/rules/world/clock.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { World, WorldEntry } from '#shared/rules/world/world.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { type Effect, type FieldOf, isNumeric, nameOf } from './definition.ts';
import { type Extras, Reading } from './reading.ts';
import type { Layout, Rulebook } from './rulebook.ts';
import { type OwnSheet, ownSheet } from './sheetData.ts';

/** An entry with its working sheet. */
export interface Actor {
  entry: WorldEntry;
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

export const diceValues = (reading: Reading): DiceValues =>
  Object.fromEntries(
    Object.entries(diceFigures(reading)).map(([name, { value }]) => [name, value]),
  );

/** Asks for each die by itself, since keeping and counting need every face. */
export const throwFor = (
  dice: Roller,
  label: string,
  expression: DiceExpression,
  reading: Reading,
): DiceRoll =>
  rollDice(expression, { roll: (sides) => dice.roll(label, sides) }, diceValues(reading));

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

export interface Occasion {
  world: World;
  dice: Roller;
  self: Actor;
  target?: Actor;
  extras?: Extras;
}

/** Its amounts are worked out on the sheet of the one who acts. */
export function applyEffect(effect: Effect, { world, dice, self, target, extras }: Occasion): void {
  const bearer = effect.on === 'self' ? self : target;
  if (!bearer) throw new Refusal('There is no target here.');
  const { entry, reading } = bearer;
  const tell = (text: string, working?: Figure): void =>
    world.tell({ about: entry.id, text: `${entry.name} ${text}.`, figure: working });

  if ('pool' in effect) {
    const pool = requirePool(bearer, effect.pool);
    const formula = self.reading.fill(effect.amount, extras).trim() || '0';
    const { total, working } = throwFor(dice, pool.label, parseDice(formula), self.reading);
    const loses = effect.type === 'lose';
    const moved = spend(reading, pool, Math.max(0, total) * (loses ? 1 : -1));
    if (loses || moved > 0)
      tell(
        `${effect.type}s ${formatNumber(moved)} ${pool.label}, and has ${formatNumber(reading.left(pool))}`,
        figure(pool.label, total, `${formula}: ${working}`),
      );
    return;
  }
  const condition = reading.layout.conditions.find(({ id }) => id === effect.condition);
  if (!condition)
    throw new Refusal(`The sheet of ${entry.name} has no condition "${effect.condition}".`);
  const { conditions } = reading.data;
  const before = conditions[condition.id];
  if (effect.type === 'end') {
    delete conditions[condition.id];
    if (before) tell(`is no longer ${condition.label}`);
    return;
  }
  const lasts = effect.seconds
    ? self.reading.calculate('Seconds', effect.seconds, extras).value
    : Infinity;
  // Taking it again never shortens it.
  const until = Math.max(
    world.now + Math.ceil(lasts),
    before ? (before.until ?? Infinity) : -Infinity,
  );
  conditions[condition.id] = { ...before, until: until > MAX_INSTANT ? undefined : until };
  tell(`is ${condition.label}`);
}

const PERIODS = { hour: HOUR, day: DAY, week: 7 * DAY };

export function clockOf(
  book: Rulebook,
  layoutOf: (data: OwnSheet) => Layout,
): ClockProcess<OwnSheet> {
  const recovering = (
    data: OwnSheet,
  ): { pool: FieldOf<'pool'>; amount: string; period: number }[] =>
    Object.entries(data.spent).flatMap(([id, spent]) => {
      const pool = layoutOf(data).byId.get(id);
      if (pool?.type !== 'pool' || !pool.recovery || spent === 0) return [];
      return { pool, amount: pool.recovery.amount, period: PERIODS[pool.recovery.every] };
    });
  const ends = (data: OwnSheet): number[] =>
    Object.values(data.conditions).flatMap(({ until }) => until ?? []);
  return {
    pace(data) {
      const periods = ends(data).length > 0 ? [1] : recovering(data).map(({ period }) => period);
      return periods.length > 0 ? Math.min(...periods) : undefined;
    },
    next: (data, { world: { now } }) =>
      soonest(
        now,
        ...ends(data),
        ...recovering(data).map(({ period }) => nextMultiple(now, period)),
      ),
    tick(data, { world, self }) {
      for (const [id, { until = Infinity }] of Object.entries(data.conditions)) {
        if (until > world.now) continue;
        delete data.conditions[id];
        const label = layoutOf(data).conditions.find((condition) => condition.id === id)?.label;
        if (label) world.tell({ about: self.id, text: `No longer ${label}.` });
      }
      const due = recovering(data).filter(({ period }) => world.now % period === 0);
      if (due.length === 0) return;
      const { reading } = actorIn(world, book, self);
      // A mistake in one system's formula must not stop the clock for the whole campaign.
      for (const { pool, amount } of due.filter((one) => !reading.problem(one.pool)))
        refusalOf(() =>
          spend(reading, pool, -Math.max(0, reading.calculate(pool.label, amount).value)),
        );
    },
    summarise: (before, after) =>
      layoutOf(after).fields.map(({ id, label }) => [
        label,
        (before.spent[id] ?? 0) - (after.spent[id] ?? 0),
      ]),
  };
}
