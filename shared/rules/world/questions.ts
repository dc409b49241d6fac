import { clamp } from 'es-toolkit';
import { z } from 'zod';
import { CHARACTERS, type Kind } from '#shared/model/kinds.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { rowId, text, wholeNumber } from '#shared/values.ts';
import type { WorldEntry, World } from './world.ts';

export interface Scene {
  world: World;
  actor: WorldEntry;
}

export interface Option {
  value: string;
  label: string;
}

/** A control of a deed's dialog, with the value in force. */
export type Control = { label: string } & (
  | { type: 'number'; value: number; min: number; max: number }
  | { type: 'flag'; value: boolean }
  | { type: 'text'; value: string }
  | { type: 'choice'; value: string; options: Option[] }
  | { type: 'entries'; value: { id: number; name: string }[]; kinds: Kind[]; several: boolean }
);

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

export function askNumber(
  label: string,
  min: number,
  max: number,
  initial: Dependent<number> = Math.max(min, 0),
): Question<number> {
  const schema = wholeNumber(label, min, max);
  return {
    ask(given, scene, earlier) {
      const value = parseOrRefuse(
        schema,
        given ?? clamp(settle(initial, scene, earlier), min, max),
      );
      return { answer: value, control: { type: 'number', label, value, min, max } };
    },
  };
}

export function askFlag(label: string, initial: Dependent<boolean> = false): Question<boolean> {
  return {
    ask(given, scene, earlier) {
      const value = parseOrRefuse(
        z.boolean(`"${label}" is true or false.`),
        given ?? settle(initial, scene, earlier),
      );
      return { answer: value, control: { type: 'flag', label, value } };
    },
  };
}

export function askText(label: string, initial = '', longest = 200): Question<string> {
  return {
    ask(given) {
      const value = parseOrRefuse(text(label, 200), given ?? initial);
      const obstacle =
        value.length > longest ? `${label}: at most ${longest} characters.` : undefined;
      return { answer: value.trim(), control: { type: 'text', label, value }, obstacle };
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
      const options = settle(choices, scene, earlier).map((choice) =>
        typeof choice === 'string' ? { value: choice, label: choice } : choice,
      );
      if (!options[0]) throw new Refusal(`${label}: there is nothing to choose from.`);
      const chosen =
        given === undefined ? options[0] : options.find(({ value }) => value === given);
      const { value } = chosen ?? options[0];
      return {
        answer: value,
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
  const ids = z.array(rowId).max(several ? 200 : 1, `${label}: too many entries.`);
  return {
    ask(given, scene, earlier) {
      const { world } = scene;
      const chosen = given ?? settle(initial, scene, earlier).flatMap((thing) => thing?.id ?? []);
      const listed = new Set(parseOrRefuse(ids, [chosen].flat()));
      // What has gone since it was chosen leaves the control in place, to choose again.
      const answer = [...listed].flatMap((id) => world.find(id) ?? []);
      const obstacle =
        answer.length < listed.size
          ? `${label}: a chosen entry is gone or in the trash.`
          : undefined;
      const wrong = answer.find(({ kind }) => !kinds.includes(kind));
      if (wrong) throw new Refusal(`${label}: ${wrong.name} is the wrong kind of entry.`);
      const value = answer.map(({ id, name }) => ({ id, name }));
      return { answer, control: { type: 'entries', label, value, kinds, several }, obstacle };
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
