// One roll of a sheet with its questions answered. Deeds, fights and the simulator all roll through it.
import { memoize, once, sumBy, uniq, uniqBy } from 'es-toolkit';
import { isTruthy, type Value } from '#shared/expression/values.ts';
import { type Figure, figure, type Term } from '#shared/rules/figure.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { type FieldOf, nameOf, type RollDefinition } from './definition.ts';
import { poolNote, readyEffect, type ReadyEffect, type Stage } from './effects.ts';
import { type Actor, FilledDice, requirePool, spend } from './play.ts';
import type { Extras, Reading, Row } from './reading.ts';

type Outcome = RollDefinition['outcomes'][number];

export function rowsFor(reading: Reading, roll: RollDefinition): Row[] {
  const list = reading.layout.byId.get(roll.list ?? '');
  return list?.type === 'list' ? reading.rows(list) : [];
}

/** A formula with a mistake does not hide a roll, whose own error then says what is wrong. */
export const canRoll = (reading: Reading, { when }: RollDefinition, row?: Row): boolean =>
  !when || (reading.holds(when, reading.withRow(row)) ?? true);

export interface Choices {
  row?: Row;
  target?: Actor;
  /** By the ids of the roll's questions. */
  given: Record<string, unknown>;
}

export class Attempt {
  readonly title: string;
  readonly costs: { pool: FieldOf<'pool'>; cost: Figure }[];
  readonly seconds: Figure | undefined;
  readonly #roll: RollDefinition;
  readonly #self: Actor;
  readonly #choices: Choices;
  readonly #dice: FilledDice;
  readonly #bonus: Figure;
  readonly #terms: Term[] = [];

  constructor(roll: RollDefinition, self: Actor, choices: Choices) {
    [this.#roll, this.#self, this.#choices] = [roll, self, choices];
    const [{ reading }, before] = [self, this.#before];
    this.title = choices.row ? `${roll.label}: ${reading.rowName(choices.row)}` : roll.label;
    this.#dice = new FilledDice(reading.fill(roll.dice ?? '0', before, this.#terms), reading);
    this.#bonus = reading.calculate('Bonus', roll.bonus ?? '0', before);
    this.costs = roll.costs.map(({ pool: id, amount }) => {
      const pool = requirePool(self, id);
      return { pool, cost: reading.calculate(`Cost in ${pool.label}`, amount, before) };
    });
    this.seconds = roll.seconds ? reading.calculate('Seconds', roll.seconds, before) : undefined;
  }

  /** The names that its formulas have before the dice fall. */
  readonly #before: Extras = (name, terms) => {
    const { row, target, given } = this.#choices;
    if (name === 'row') return row && this.#self.reading.rowFields(row, terms);
    if (name === 'target') return target?.reading.asFields(target.entry.name, terms);
    const ask = this.#roll.asks.find((one) => nameOf(one) === name);
    const answer = ask && (given[ask.id] as Value);
    if (ask && typeof answer === 'number') terms.push({ label: ask.label, value: answer });
    return answer;
  };

  readonly #resultOf = memoize(
    (rolled: number): { outcome?: Outcome; effects(): ReadyEffect[] } => {
      const extras: Extras = (name, terms) => {
        if (name === 'roll') return rolled;
        return name === 'total' ? rolled + this.#bonus.value : this.#before(name, terms);
      };
      const outcome = this.#roll.outcomes.find(
        ({ when }) => !when || isTruthy(this.#self.reading.evaluate(when, extras, this.#terms)),
      );
      const parties = { self: this.#self, target: this.#choices.target, extras };
      return {
        outcome,
        effects: once(() => (outcome?.effects ?? []).map((one) => readyEffect(one, parties))),
      };
    },
  );

  #working(): string {
    const [{ formula }, { value }] = [this.#dice, this.#bonus];
    return value === 0 ? formula : `${formula} ${value < 0 ? '−' : '+'} ${Math.abs(value)}`;
  }

  #chance(label: string, when: string, outcomes: Outcome[]): Figure {
    const sum = sumBy(this.#dice.odds(), ([rolled, share]) =>
      outcomes.some((outcome) => outcome === this.#resultOf(rolled).outcome) ? share : 0,
    );
    const probability = Math.min(1, sum);
    const percent = Number((probability * 100).toFixed(2));
    const terms = uniqBy([...this.#bonus.terms, ...this.#terms], (term) => term.label);
    return { ...figure(label, percent, `${this.#working()}, ${when}`, terms), probability };
  }

  /** The first is the one that a stat block shows. */
  chances(): Figure[] {
    const { outcomes } = this.#roll;
    const successes = outcomes.filter(({ success }) => success);
    return [
      ...(successes.length > 1
        ? [this.#chance('Any success', successes.map(({ label }) => label).join(' or '), successes)]
        : []),
      ...uniq([...successes, ...outcomes]).map((outcome) =>
        this.#chance(outcome.label, outcome.when ? `when ${outcome.when}` : 'otherwise', [outcome]),
      ),
    ];
  }

  figures(): Figure[] {
    return [
      ...this.chances(),
      ...(this.#roll.bonus ? [this.#bonus] : []),
      ...this.costs.map(({ cost }) => cost),
      ...(this.seconds ? [this.seconds] : []),
    ];
  }

  #mean(amountOf: (effect: ReadyEffect) => number): number {
    return sumBy(
      this.#dice.odds(),
      ([rolled, share]) => share * sumBy(this.#resultOf(rolled).effects(), amountOf),
    );
  }

  /** The mean damage to its target, with misses counted as none. */
  harm(piercing?: boolean): number {
    return this.#mean((one) => one.harm(piercing));
  }

  readonly usualHarm = once((): number => this.harm());
  readonly usualHealing = once((): number => this.#mean((one) => one.healing()));

  shortfalls(): string[] {
    const { entry, reading } = this.#self;
    return this.costs
      .filter(({ pool, cost }) => cost.value > reading.left(pool))
      .map(
        ({ pool }) => `${entry.name} has only ${formatNumber(reading.left(pool))} ${pool.label}.`,
      );
  }

  pay({ tell }: Stage): void {
    for (const { pool, cost } of this.costs) {
      const amount = spend(this.#self.reading, pool, cost.value);
      const verb = cost.value > 0 ? 'spends' : 'regains';
      if (amount > 0) tell?.(poolNote(this.#self, pool, { verb, amount }, cost));
    }
  }

  /** Throws its dice, and gives the effects that follow, which are worked out but still to be applied. */
  throw({ dice, tell }: Stage, title = this.title): ReadyEffect[] {
    const thrown = this.#dice.roll(dice, title);
    const result = this.#resultOf(thrown.total);
    const [{ outcome }, effects] = [result, result.effects()];
    if (!tell) return effects;
    const total = thrown.total + this.#bonus.value;
    const said = [this.#roll.dice && formatNumber(total), outcome?.label]
      .filter(Boolean)
      .join(', ');
    const shown = figure(this.title, total, `${this.#working()}: ${thrown.working}`, {
      Roll: thrown.total,
      Bonus: this.#bonus.value,
    });
    tell({
      about: this.#self.entry.id,
      text: `${title}${said && ` — ${said}`}.`,
      figure: this.#roll.dice ? shown : undefined,
    });
    return effects;
  }
}
