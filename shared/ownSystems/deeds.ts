// A sheet's rolls, rests and conditions, as deeds.
import { sumBy, uniq, uniqBy } from 'es-toolkit';
import { isTruthy, type Value } from '#shared/expression/values.ts';
import { KIND_IDS, type Kind, KINDS, type Subject } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { distributionOf } from '#shared/rules/dice/distribution.ts';
import { parseDice } from '#shared/rules/dice/expression.ts';
import { type Figure, figure, type Term } from '#shared/rules/figure.ts';
import { type Choice, toChoice } from '#shared/rules/form/field.ts';
import type { Deed, Plan } from '#shared/rules/world/deed.ts';
import {
  askChoice,
  askEntries,
  askEntry,
  askFlag,
  askNumber,
  askText,
  type Earlier,
  type Question,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { MAX_NUMBER, nameOf, type RollDefinition } from './definition.ts';
import {
  type Actor,
  actorIn,
  applyEffect,
  diceValues,
  requirePool,
  spend,
  throwFor,
} from './play.ts';
import type { Extras, Reading, Row } from './reading.ts';
import type { Layout, Rulebook } from './rulebook.ts';
import { ownSheet, readStored } from './sheetData.ts';

type Made = Pick<Deed, 'id' | 'title' | 'about' | 'questions' | 'plan'>;

const kindsOf = (subjects: Subject[]): Kind[] =>
  KIND_IDS.filter((kind) => subjects.some((subject) => subject === KINDS[kind].subject));

export const deedId = (book: Rulebook, layout: Layout, part: string): string =>
  `${book.definition.id}.${layout.id}.${part}`;

function questionOf(ask: RollDefinition['asks'][number]): Question {
  const { label } = ask;
  const initial = readStored(ask, undefined);
  if (ask.type === 'flag') return askFlag(label, Boolean(initial));
  if (ask.type === 'number')
    return askNumber(label, ask.min ?? -MAX_NUMBER, ask.max ?? MAX_NUMBER, Number(initial));
  if (ask.type !== 'choice') return askText(label, ask.initial);
  const options = ask.options.map(toChoice);
  return askChoice(label, uniq([...options.filter(({ value }) => value === initial), ...options]));
}

function rowsFor(reading: Reading, roll: RollDefinition): Row[] {
  const list = reading.layout.byId.get(roll.list ?? '');
  return list?.type === 'list' ? reading.rows(list) : [];
}

/** The names that a roll's formulas have before its dice fall. */
function extrasOf(
  roll: RollDefinition,
  given: Earlier,
  { reading }: Actor,
  row?: Row,
  target?: Actor,
): Extras {
  return (name, terms) => {
    if (name === 'row') return row && reading.rowFields(row, terms);
    if (name === 'target') return target?.reading.asFields(target.entry.name, terms);
    const ask = roll.asks.find((one) => nameOf(one) === name);
    const answer = ask && (given[ask.id] as Value);
    if (ask && typeof answer === 'number') terms.push({ label: ask.label, value: answer });
    return answer;
  };
}

function planRoll(
  book: Rulebook,
  roll: RollDefinition,
  { world, actor }: Scene,
  given: Earlier,
): Plan {
  const self = actorIn(world, book, actor);
  const { reading } = self;
  const target = roll.target ? actorIn(world, book, given.target as WorldEntry) : undefined;
  const row = rowsFor(reading, roll).find(({ id }) => id === given.row);
  const title = row ? `${roll.label}: ${reading.rowName(row)}` : roll.label;
  const before = extrasOf(roll, given, self, row, target);

  const terms: Term[] = [];
  const formula = reading.fill(roll.dice ?? '0', before, terms);
  const expression = parseDice(formula);
  const bonus = reading.calculate('Bonus', roll.bonus ?? '0', before);
  const after =
    (rolled: number): Extras =>
    (name, found) => {
      if (name === 'roll') return rolled;
      return name === 'total' ? rolled + bonus.value : before(name, found);
    };
  const outcomeOf = (
    rolled: number,
    found?: Term[],
  ): RollDefinition['outcomes'][number] | undefined =>
    roll.outcomes.find(
      ({ when }) => !when || isTruthy(reading.evaluate(when, after(rolled), found)),
    );

  const odds = Array.from(
    distributionOf(expression, diceValues(reading)),
    ([rolled, probability]) => ({
      outcome: outcomeOf(rolled, terms),
      probability,
    }),
  );
  const working =
    bonus.value === 0
      ? formula
      : `${formula} ${bonus.value < 0 ? '−' : '+'} ${Math.abs(bonus.value)}`;
  const chance = (label: string, when: string, outcomes: RollDefinition['outcomes']): Figure => {
    const probability = Math.min(
      1,
      sumBy(odds, (one) => (one.outcome && outcomes.includes(one.outcome) ? one.probability : 0)),
    );
    const percent = Number((probability * 100).toFixed(2));
    return {
      ...figure(
        label,
        percent,
        `${working}, ${when}`,
        uniqBy([...bonus.terms, ...terms], (term) => term.label),
      ),
      probability,
    };
  };
  const successes = roll.outcomes.filter(({ success }) => success);
  const costs = roll.costs.map(({ pool: id, amount }) => {
    const pool = requirePool(self, id);
    return { pool, cost: reading.calculate(`Cost in ${pool.label}`, amount, before) };
  });
  const seconds = roll.seconds ? reading.calculate('Seconds', roll.seconds, before) : undefined;

  return {
    figures: [
      // The first chance is the one that a stat block shows.
      ...(successes.length > 1
        ? [chance('Any success', successes.map(({ label }) => label).join(' or '), successes)]
        : []),
      ...uniq([...successes, ...roll.outcomes]).map((outcome) =>
        chance(outcome.label, outcome.when ? `when ${outcome.when}` : 'otherwise', [outcome]),
      ),
      ...(roll.bonus ? [bonus] : []),
      ...costs.map(({ cost }) => cost),
      ...(seconds ? [seconds] : []),
    ],
    warnings: costs
      .filter(({ pool, cost }) => cost.value > reading.left(pool))
      .map(
        ({ pool }) => `${actor.name} has only ${formatNumber(reading.left(pool))} ${pool.label}.`,
      ),
    perform(dice) {
      const thrown = throwFor(dice, title, expression, reading);
      const [outcome, total] = [outcomeOf(thrown.total), thrown.total + bonus.value];
      const said = [roll.dice && formatNumber(total), outcome?.label].filter(Boolean).join(', ');
      const shown = figure(title, total, `${working}: ${thrown.working}`, {
        Roll: thrown.total,
        Bonus: bonus.value,
      });
      world.tell({
        about: actor.id,
        text: `${title}${said && ` — ${said}`}.`,
        figure: roll.dice ? shown : undefined,
      });
      for (const { pool, cost } of costs) spend(reading, pool, cost.value);
      for (const effect of outcome?.effects ?? [])
        applyEffect(effect, { world, dice, self, target, extras: after(thrown.total) });
      if (seconds) world.pass(wholeSeconds(seconds));
      return `${actor.name}: ${title}`;
    },
  };
}

const wholeSeconds = ({ value }: Figure): number => Math.max(0, Math.round(value));

function rollDeed(book: Rulebook, roll: RollDefinition): Made {
  const questions: Record<string, Question> = {};
  if (roll.list)
    questions.row = askChoice('Which', ({ world, actor }) => {
      const { reading } = actorIn(world, book, actor);
      return rowsFor(reading, roll).map((row) => ({ value: row.id, label: reading.rowName(row) }));
    });
  if (roll.target)
    questions.target = askEntry(
      'Target',
      kindsOf(book.layouts.find(({ id }) => id === roll.target)?.for ?? []),
    );
  for (const ask of roll.asks) questions[ask.id] = questionOf(ask);
  const { id, label: title, about = '' } = roll;
  return {
    id,
    title,
    about,
    questions,
    plan: (scene, given) => planRoll(book, roll, scene, given),
  };
}

function restDeed(book: Rulebook, layout: Layout, rest: Layout['rests'][number]): Made {
  return {
    id: `rest.${rest.id}`,
    title: rest.label,
    about: rest.about ?? '',
    questions: { others: askEntries('Together with', kindsOf(layout.for)) },
    plan({ world, actor }, { others }) {
      const resting = uniq([actor, ...(others as WorldEntry[])]).map((entry) => {
        const self = actorIn(world, book, entry);
        const own = self.reading.layout.rests.find(({ id }) => id === rest.id);
        if (!own) throw new Refusal(`The sheet of ${entry.name} has no ${rest.label}.`);
        return { self, effects: own.effects };
      });
      const seconds = actorIn(world, book, actor).reading.calculate('Seconds', rest.seconds);
      return {
        figures: [seconds],
        perform(dice) {
          for (const { self, effects } of resting)
            for (const effect of effects) applyEffect(effect, { world, dice, self });
          world.pass(wholeSeconds(seconds));
          return `${actor.name}: ${rest.label}`;
        },
      };
    },
  };
}

function conditionDeeds(book: Rulebook, { conditions }: Layout): Made[] {
  const optionsOf = (some: Layout['conditions']): Choice[] =>
    some.map(({ id, label }) => ({ value: id, label }));
  const plan =
    (type: 'begin' | 'end'): Made['plan'] =>
    ({ world, actor }, given) => ({
      figures: [],
      perform(dice) {
        const [self, condition] = [actorIn(world, book, actor), given.condition as string];
        const seconds = given.minutes ? String(Number(given.minutes) * 60) : undefined;
        applyEffect({ type, on: 'self', condition, seconds }, { world, dice, self });
        const state = self.reading.data.conditions[condition];
        if (state) state.level = Number(given.level);
        return `${actor.name} ${type === 'begin' ? 'takes' : 'loses'} a condition`;
      },
    });
  if (conditions.length === 0) return [];
  return [
    {
      id: 'condition.begin',
      title: 'Take a condition',
      about: 'It changes the sheet until it is ended, or until its time is up.',
      questions: {
        condition: askChoice('Condition', optionsOf(conditions)),
        level: askNumber('Level', 1, 100),
        minutes: askNumber('Minutes (0 until it is ended)', 0, 1_000_000),
      },
      plan: plan('begin'),
    },
    {
      id: 'condition.end',
      title: 'End a condition',
      about: 'The sheet is as it was without it.',
      questions: {
        condition: askChoice('Condition', ({ world, actor }) =>
          optionsOf(actorIn(world, book, actor).reading.conditions()),
        ),
      },
      plan: plan('end'),
    },
  ];
}

export function deedsOf(book: Rulebook): Deed[] {
  const { id: system, name: group } = book.definition;
  return book.layouts.flatMap((layout) => {
    const made = [
      ...layout.rolls.map((roll) => rollDeed(book, roll)),
      ...layout.rests.map((rest) => restDeed(book, layout, rest)),
      ...conditionDeeds(book, layout),
    ];
    return uniq(layout.for).flatMap((subject) => {
      const offered = ({ world, actor }: Scene): boolean =>
        book.layoutOf(subject, world.sheet(actor.id, system, ownSheet).sheet) === layout;
      return made.map((deed): Deed => ({
        ...deed,
        id: deedId(book, layout, deed.id),
        group,
        subject,
        offered,
      }));
    });
  });
}
