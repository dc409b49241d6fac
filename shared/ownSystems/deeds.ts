// A sheet's rolls, rests and conditions, as deeds.
import { uniq } from 'es-toolkit';
import { KIND_IDS, type Kind, KINDS, type Subject } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { type Choice, toChoice } from '#shared/rules/form/field.ts';
import type { Deed, Plan } from '#shared/rules/world/deed.ts';
import {
  askChoice,
  askEntries,
  askEntry,
  askField,
  askNumber,
  askText,
  type Earlier,
  type Question,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { World, WorldEntry } from '#shared/rules/world/world.ts';
import { countUse, lastingAction, returnsAfter, usedActions, usesLeft } from './actions.ts';
import { Attempt, canRoll, rowsFor } from './attempt.ts';
import type { RollDefinition } from './definition.ts';
import { readyEffect, type Stage } from './effects.ts';
import { type Actor, actorIn } from './play.ts';
import type { Reading, Row } from './reading.ts';
import type { Layout, Rulebook } from './rulebook.ts';
import { controlOf, ownSheet, readStored } from './sheetData.ts';

type Made = Pick<Deed, 'id' | 'title' | 'about' | 'questions' | 'plan' | 'offered'>;

const kindsOf = (subjects: Subject[]): Kind[] =>
  KIND_IDS.filter((kind) => subjects.some((subject) => subject === KINDS[kind].subject));

export const deedId = (book: Rulebook, layout: Layout, part: string): string =>
  `${book.definition.id}.${layout.id}.${part}`;

function questionOf(ask: RollDefinition['asks'][number]): Question {
  const { label } = ask;
  const initial = readStored(ask, undefined);
  const control = controlOf(ask);
  if (control?.type === 'number' || control?.type === 'flag')
    return askField(control, initial as number | boolean);
  if (ask.type !== 'choice') return askText(label, initial as string);
  const options = ask.options.map(toChoice);
  return askChoice(label, uniq([...options.filter(({ value }) => value === initial), ...options]));
}

const rollableRows = (reading: Reading, roll: RollDefinition): Row[] =>
  rowsFor(reading, roll).filter((row) => canRoll(reading, roll, row));

/** A condition that a deed begins is timed from the end of the seconds that the deed takes. */
const stageIn = (world: World, dice: Roller, seconds = 0): Stage => ({
  now: world.now + seconds,
  dice,
  tell: (note) => world.tell(note),
});

function planRoll(
  book: Rulebook,
  roll: RollDefinition,
  { world, actor }: Scene,
  given: Earlier,
): Plan {
  const self = actorIn(world, book, actor);
  const { reading } = self;
  const row = rowsFor(reading, roll).find(({ id }) => id === given.row);
  const limited = lastingAction(reading, roll, row);
  const isSpent = limited && usesLeft(limited, reading.data.used) === 0;
  const attempt = new Attempt(roll, self, {
    row,
    target: roll.target ? actorIn(world, book, given.target as WorldEntry) : undefined,
    given,
  });
  return {
    figures: attempt.figures(),
    warnings: [
      ...attempt.shortfalls(),
      ...(isSpent ? [`${actor.name} has no uses of ${limited.name} left.`] : []),
    ],
    perform(dice) {
      const seconds = attempt.seconds ? wholeSeconds(attempt.seconds) : 0;
      const stage = stageIn(world, dice, seconds);
      const effects = attempt.throw(stage);
      attempt.pay(stage);
      if (limited && !isSpent) countUse(limited, reading.data);
      for (const effect of effects) effect.apply(stage);
      world.pass(seconds);
      return `${actor.name}: ${attempt.title}`;
    },
  };
}

const wholeSeconds = ({ value }: Figure): number => Math.max(0, Math.round(value));

function rollDeed(book: Rulebook, roll: RollDefinition): Made {
  const questions: Record<string, Question> = {};
  if (roll.list)
    questions.row = askChoice('Which', ({ world, actor }) => {
      const { reading } = actorIn(world, book, actor);
      return rollableRows(reading, roll).map((row) => ({
        value: row.id,
        label: reading.rowName(row),
      }));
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
    offered({ world, actor }) {
      if (!roll.when) return true;
      const { reading } = actorIn(world, book, actor);
      return roll.list ? rollableRows(reading, roll).length > 0 : canRoll(reading, roll);
    },
    plan: (scene, given) => planRoll(book, roll, scene, given),
  };
}

function takeRest(self: Actor, rest: Layout['rests'][number], stage: Stage): void {
  const { entry, reading } = self;
  for (const effect of rest.effects) readyEffect(effect, { self }).apply(stage);
  for (const action of usedActions(reading).filter((one) => returnsAfter(rest, reading, one))) {
    delete reading.data.used?.[action.counter];
    stage.tell?.({ about: entry.id, text: `${entry.name} can use ${action.name} again.` });
  }
}

function inLargerUnit(seconds: Figure): Figure {
  const [label, size] = seconds.value < HOUR ? ['Minutes', 60] : ['Hours', HOUR];
  return {
    ...seconds,
    label,
    value: seconds.value / size,
    formula: `(${seconds.formula}) / ${size}`,
  };
}

function restDeed(book: Rulebook, layout: Layout, rest: Layout['rests'][number]): Made {
  // The time passes for everyone, so a party that rested one by one would lose it again and again.
  const party = ({ world, actor }: Scene): WorldEntry[] =>
    (actor.kind === 'pc' ? world.all('pc') : []).filter(
      (other) =>
        other.id !== actor.id &&
        other.placeId === actor.placeId &&
        world.hasSheet(other.id, book.definition.id) &&
        actorIn(world, book, other).reading.layout.rests.some(({ id }) => id === rest.id),
    );
  return {
    id: `rest.${rest.id}`,
    title: rest.label,
    about: rest.about ?? '',
    questions: { others: askEntries('Together with', kindsOf(layout.for), true, party) },
    plan({ world, actor }, { others }) {
      const resting = uniq([actor, ...(others as WorldEntry[])]).map((entry) => {
        const self = actorIn(world, book, entry);
        const own = self.reading.layout.rests.find(({ id }) => id === rest.id);
        if (!own) throw new Refusal(`The sheet of ${entry.name} has no ${rest.label}.`);
        return { self, own };
      });
      const seconds = actorIn(world, book, actor).reading.calculate('Seconds', rest.seconds);
      return {
        figures: [inLargerUnit(seconds)],
        perform(dice) {
          const stage = stageIn(world, dice, wholeSeconds(seconds));
          for (const { self, own } of resting) takeRest(self, own, stage);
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
        readyEffect({ type, on: 'self', condition, seconds }, { self }).apply(stageIn(world, dice));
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
        offered: (scene) => offered(scene) && (deed.offered?.(scene) ?? true),
      }));
    });
  });
}
