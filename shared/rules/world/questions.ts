import { clamp } from 'es-toolkit';
import { CHARACTERS, type Kind } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import type { WorldEntry, World } from './world.ts';
import { checkAnswer } from '../form/check.ts';
import { type FieldShape, toChoice } from '../form/field.ts';

export interface Scene {
  world: World;
  actor: WorldEntry;
}

/** A field of a deed's dialog, with the answer in force. Entries come with their names. */
export type Control =
  | (Exclude<FieldShape, { type: 'entries' }> & { value: number | boolean | string })
  | (Extract<FieldShape, { type: 'entries' }> & { value: { id: number; name: string }[] });

/** The answers to the questions asked so far. */
export type Earlier = Record<string, unknown>;

export interface Question<Answer = unknown> {
  /** A question without a control does not apply just now. With an `obstacle` the deed cannot go on. */
  ask(
    given: unknown,
    scene: Scene,
    earlier: Earlier,
  ): { answer: Answer; control?: Control; obstacle?: string };
}

export type Asked<Questions> = {
  [Key in keyof Questions]: Questions[Key] extends Question<infer Answer> ? Answer : never;
};

type Dependent<Value> = Value | ((scene: Scene, earlier: Earlier) => Value);

function settle<Value>(value: Dependent<Value>, scene: Scene, earlier: Earlier): Value {
  return value instanceof Function ? value(scene, earlier) : value;
}

/** A question whose field is the same in every scene. */
export function askField<Answer extends number | boolean>(
  field: Extract<FieldShape, { type: 'number' | 'flag' }>,
  initial: Dependent<Answer>,
): Question<Answer> {
  return {
    ask(given, scene, earlier) {
      const value = checkAnswer(field, given ?? settle(initial, scene, earlier)) as Answer;
      return { answer: value, control: { ...field, value } };
    },
  };
}

export function askNumber(
  label: string,
  min: number,
  max: number,
  initial: Dependent<number> = Math.max(min, 0),
): Question<number> {
  return askField({ type: 'number', label, min, max }, (scene, earlier) =>
    clamp(settle(initial, scene, earlier), min, max),
  );
}

export function askFlag(label: string, initial: Dependent<boolean> = false): Question<boolean> {
  return askField({ type: 'flag', label }, initial);
}

export function askText(label: string, initial = '', longest = 200): Question<string> {
  const field = { type: 'text', label } as const;
  return {
    ask(given) {
      const value = checkAnswer(field, given ?? initial) as string;
      const obstacle =
        value.length > longest ? `${label}: at most ${longest} characters.` : undefined;
      return { answer: value, control: { ...field, value }, obstacle };
    },
  };
}

/** The first option stands until another is chosen. */
export function askChoice<Value extends string>(
  label: string,
  choices: Dependent<readonly (Value | { value: Value; label: string })[]>,
): Question<Value> {
  return {
    ask(given, scene, earlier) {
      const options = settle(choices, scene, earlier).map(toChoice);
      if (!options[0]) throw new Refusal(`${label}: there is nothing to choose from.`);
      const chosen =
        given === undefined ? options[0] : options.find(({ value }) => value === given);
      const { value } = chosen ?? options[0];
      return {
        answer: value as Value,
        control: { type: 'choice', label, value, options },
        obstacle: chosen
          ? undefined
          : `${label}: ${JSON.stringify(given)} is not a choice here. Choose again.`,
      };
    },
  };
}

export function askEntries(
  label: string,
  kinds: Kind[],
  several = true,
  initial: Dependent<(WorldEntry | undefined)[]> = [],
): Question<WorldEntry[]> {
  const field = { type: 'entries', label, kinds, several } as const;
  return {
    ask(given, scene, earlier) {
      const { world } = scene;
      const chosen = given ?? settle(initial, scene, earlier).flatMap((thing) => thing?.id ?? []);
      const listed = checkAnswer(field, chosen) as number[];
      // What has gone since it was chosen leaves the control in place, to choose again.
      const answer = listed.flatMap((id) => world.find(id) ?? []);
      const obstacle =
        answer.length < listed.length
          ? `${label}: a chosen entry is gone or in the trash.`
          : undefined;
      const wrong = answer.find(({ kind }) => !kinds.includes(kind));
      if (wrong) throw new Refusal(`${label}: ${wrong.name} is the wrong kind of entry.`);
      const value = answer.map(({ id, name }) => ({ id, name }));
      return { answer, control: { ...field, value }, obstacle };
    },
  };
}

type Usual = (scene: Scene, earlier: Earlier) => WorldEntry | undefined;

export function askOptionalEntry(
  label: string,
  kinds: Kind[],
  usual?: Usual,
): Question<WorldEntry | undefined> {
  const question = askEntries(label, kinds, false, (scene, earlier) => [usual?.(scene, earlier)]);
  return {
    ask(...context) {
      const asked = question.ask(...context);
      return { ...asked, answer: asked.answer[0] };
    },
  };
}

export function askEntry(label: string, kinds: Kind[], usual?: Usual): Question<WorldEntry> {
  const question = askOptionalEntry(label, kinds, usual);
  return {
    ask(...context) {
      const { answer, control, obstacle } = question.ask(...context);
      return {
        answer: answer as WorldEntry,
        control,
        obstacle: obstacle ?? (answer ? undefined : `Choose: ${label}.`),
      };
    },
  };
}

/** A character other than the one who acts. */
export function askOther(label: string): Question<WorldEntry> {
  const question = askEntry(label, CHARACTERS);
  return {
    ask(given, scene, earlier) {
      const asked = question.ask(given, scene, earlier);
      const obstacle = `${label}: choose someone other than ${scene.actor.name}.`;
      return asked.answer === scene.actor ? { ...asked, obstacle } : asked;
    },
  };
}

/** Asks only when it applies; otherwise the answer is undefined. */
export function askIf<Answer>(
  applies: (scene: Scene, earlier: Earlier) => boolean,
  question: Question<Answer>,
): Question<Answer | undefined> {
  return {
    ask: (given, scene, earlier) =>
      applies(scene, earlier) ? question.ask(given, scene, earlier) : { answer: undefined },
  };
}
