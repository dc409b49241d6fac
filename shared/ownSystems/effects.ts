// What an outcome or a rest does to a sheet.
import { sumBy, uniq } from 'es-toolkit';
import { MAX_INSTANT } from '#shared/model/timeLimits.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { queryWords } from '#shared/text/fold.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import type { Effect, FieldOf } from './definition.ts';
import { type Actor, FilledDice, requirePool, spend } from './play.ts';
import type { Extras, Reading } from './reading.ts';

interface Note {
  about: number;
  text: string;
  figure?: Figure;
}

/** Where an effect happens: in the campaign, or in a fight. */
export interface Stage {
  now: number;
  dice: Roller;
  /** Absent while nobody listens. */
  tell?(note: Note): void;
  /** Resistances and immunities do not count. */
  piercing?: boolean;
}

export interface Parties {
  self: Actor;
  target?: Actor;
  extras?: Extras;
}

/** An effect between two sheets. Its formulas are worked out once, however often it is applied. */
export interface ReadyEffect {
  /** Gives the damage that its bearer took. */
  apply(stage: Stage): number;
  /** The mean of that damage, if the bearer is the target. */
  harm(piercing?: boolean): number;
  /** The mean of the life that its bearer regains. */
  healing(): number;
}

/** The damage types that a sheet takes more or less of, each with its factor. */
export function resistancesOf(reading: Reading): { type: string; factor: number }[] {
  const { resistances } = reading.layout.fight ?? {};
  const list = reading.layout.byId.get(resistances?.list ?? '');
  if (!resistances || list?.type !== 'list') return [];
  return reading.rows(list).map((row) => ({
    type: reading.words(resistances.type, reading.withRow(row)),
    factor: reading.calculate('Factor', resistances.factor, reading.withRow(row)).value,
  }));
}

/** Two resistances to one type count once, and halving comes before doubling. */
function factorsFor(reading: Reading, damageType: string): number[] {
  const wanted = queryWords(damageType);
  if (wanted.length === 0) return [];
  const matching = resistancesOf(reading).filter(({ type }) =>
    wanted.every((word) => queryWords(type).includes(word)),
  );
  return uniq(matching.map(({ factor }) => Math.max(0, factor))).sort((a, b) => a - b);
}

const counting = (factors: number[], piercing?: boolean): number[] =>
  piercing ? factors.filter((factor) => factor > 1) : factors;

const scaled = (amount: number, factors: number[]): number =>
  factors.reduce((left, factor) => Math.floor(left * factor), Math.max(0, amount));

const degreeOf = (factor: number): string =>
  factor === 0 ? 'Immune' : factor < 1 ? 'Resistant' : 'Vulnerable';

export function temporaryOf({ layout, data }: Reading): number {
  const stored = data.values[layout.fight?.temporary ?? ''];
  return typeof stored === 'number' ? Math.max(0, stored) : 0;
}

/** Takes what it can from temporary points, and gives how much that was. */
function absorb(reading: Reading, amount: number): number {
  const [id, held] = [reading.layout.fight?.temporary, temporaryOf(reading)];
  const absorbed = Math.min(held, amount);
  if (id && absorbed > 0) reading.data.values[id] = held - absorbed;
  return absorbed;
}

/** What is told of a pool that has just changed, such as "Ash regains 3 Health, and has 9." */
export function poolNote(
  { entry, reading }: Actor,
  pool: FieldOf<'pool'>,
  change: { verb: string; amount: number; why?: string },
  working: Figure,
): Note {
  const [moved, left] = [change.amount, reading.left(pool)].map(formatNumber);
  const text = `${entry.name} ${change.verb} ${moved} ${pool.label}${change.why ?? ''}, and has ${left}.`;
  return { about: entry.id, text, figure: working };
}

/** A loss from a pool, after resistances. Temporary points shield the pool that is life. */
export function lossOf(
  bearer: Actor,
  pool: FieldOf<'pool'>,
  amount: FilledDice,
  type: string,
): ReadyEffect {
  const { reading } = bearer;
  const isLife = pool.id === reading.layout.fight?.life;
  const all = factorsFor(reading, type);
  return {
    healing: () => 0,
    harm(piercing) {
      const factors = counting(all, piercing);
      return isLife ? sumBy(amount.odds(), ([total, share]) => share * scaled(total, factors)) : 0;
    },
    apply({ dice, tell, piercing }) {
      const { total, working } = amount.roll(dice, isLife ? 'Damage' : pool.label);
      const factors = counting(all, piercing);
      const damage = scaled(total, factors);
      const absorbed = isLife ? absorb(reading, damage) : 0;
      const lost = spend(reading, pool, damage - absorbed);
      if (tell) {
        const notes = [
          type,
          ...factors.map((factor) => degreeOf(factor).toLowerCase()),
          absorbed > 0 && `${formatNumber(absorbed)} more from temporary points`,
        ].filter(Boolean);
        const why = notes.length > 0 ? ` (${notes.join(', ')})` : '';
        const terms = factors.map((value) => ({ label: `${degreeOf(value)}, times`, value }));
        const shown = figure(pool.label, damage, `${amount.formula}: ${working}`, terms);
        tell(poolNote(bearer, pool, { verb: 'loses', amount: lost, why }, shown));
      }
      return isLife ? damage : 0;
    },
  };
}

const harmless = (happen: (stage: Stage) => void, healing = (): number => 0): ReadyEffect => ({
  apply(stage) {
    happen(stage);
    return 0;
  },
  harm: () => 0,
  healing,
});

export const gainOf = (bearer: Actor, pool: FieldOf<'pool'>, amount: FilledDice): ReadyEffect =>
  harmless(
    ({ dice, tell }) => {
      const { total, working } = amount.roll(dice, pool.label);
      const gained = spend(bearer.reading, pool, -Math.max(0, total));
      if (gained === 0 || !tell) return;
      const shown = figure(pool.label, total, `${amount.formula}: ${working}`);
      tell(poolNote(bearer, pool, { verb: 'regains', amount: gained }, shown));
    },
    () =>
      pool.id === bearer.reading.layout.fight?.life
        ? sumBy(amount.odds(), ([total, share]) => share * Math.max(0, total))
        : 0,
  );

function conditionChange(
  { entry, reading }: Actor,
  { type, condition: id }: Extract<Effect, { condition: string }>,
  seconds: number,
): ReadyEffect {
  const condition = reading.layout.conditions.find((one) => one.id === id);
  if (!condition) throw new Refusal(`The sheet of ${entry.name} has no condition "${id}".`);
  return harmless(({ now, tell }) => {
    const { conditions } = reading.data;
    const before = conditions[id];
    if (type === 'end') {
      delete conditions[id];
      if (before)
        tell?.({ about: entry.id, text: `${entry.name} is no longer ${condition.label}.` });
      return;
    }
    // Taking it again never shortens it.
    const until = Math.max(
      now + Math.ceil(seconds),
      before ? (before.until ?? Infinity) : -Infinity,
    );
    conditions[id] = { ...before, until: until > MAX_INSTANT ? undefined : until };
    tell?.({ about: entry.id, text: `${entry.name} is ${condition.label}.` });
  });
}

/** Its amounts are worked out on the sheet of the one who acts. */
function workOut(effect: Effect, { self, target, extras }: Parties): ReadyEffect {
  const bearer = effect.on === 'self' ? self : target;
  if (!bearer) throw new Refusal('There is no target here.');
  const { reading } = self;
  if (!('pool' in effect)) {
    const lasts = effect.seconds && reading.calculate('Seconds', effect.seconds, extras);
    return conditionChange(bearer, effect, lasts ? lasts.value : Infinity);
  }
  const pool = requirePool(bearer, effect.pool);
  const formula = reading.fill(effect.amount, extras).trim();
  if (formula === '') return harmless(() => undefined);
  const amount = new FilledDice(formula, reading);
  if (effect.type === 'regain') return gainOf(bearer, pool, amount);
  return lossOf(bearer, pool, amount, reading.words(effect.damageType, extras));
}

export function readyEffect(effect: Effect, parties: Parties): ReadyEffect {
  const ready = workOut(effect, parties);
  if (effect.on === 'target') return ready;
  // Without a target, a roll is aimed at whoever makes it.
  return { ...ready, harm: () => 0, ...(parties.target !== parties.self && { healing: () => 0 }) };
}
