import { isEqual } from 'es-toolkit';
import type { CampaignCommand, Output, Parsed, Writes } from '#shared/contract/index.ts';
import { sameOnceResolved } from '#shared/markdown/resolved.ts';
import { type Patch, stillHolds } from '#shared/model/patch.ts';
import { changedElsewhere } from '#shared/refusal.ts';
import type { Feature } from './feature.ts';
import type { Store } from './file/store.ts';
import type { Journal } from './journal/journal.ts';
import type { Reader } from './reader/reader.ts';

/** What every handler is given. */
export interface Context {
  store: Store;
  journal: Journal;
  /** Players for a command whose name starts with `players.`, and otherwise the game master. */
  reader: Reader;
  features: Feature[];
  /** Real time, in milliseconds since 1970. */
  wallClock(): number;
  /**
   * Says how far a job has come, and throws if the user has cancelled it. It is cheap enough to call
   * for every item. `total` is 0 while it is not known.
   */
  progress(label: string, done: number, total: number): void;
  /** Loops over a job's items, calling `progress` for each. Only a list knows its own `total`. */
  each<Item>(
    label: string,
    items: Iterable<Item>,
    work: (item: Item, index: number) => void,
    total?: number,
  ): void;
}

/** A write names itself for the activity log, or is the undo or redo of a step. */
export type Written<Value> = { value: Value } & ({ label: string } | { swapped: number });

type Result<Name extends CampaignCommand> =
  Writes<Name> extends true ? Written<Output<Name>> : Output<Name>;

/** The commands that must wait for code or files to load, and so answer with a promise. */
export type JobName = Extract<CampaignCommand, `transfer.${string}`>;

/** `prepare` runs outside any transaction, and returns the work to run inside one. */
export interface Job<Input, Value> {
  prepare(context: Context, input: Input): Promise<() => Value>;
}

/** The reads whose slow part needs nothing more of the campaign, and so holds up no other command. */
export type AsideName = Extract<CampaignCommand, `${string}${'.tile' | 'Tile'}`>;

/** `aside` runs inside a transaction, and returns the work to do after it. */
interface Aside<Input, Value> {
  aside(context: Context, input: Input): () => Promise<Value>;
}

/** The answer to an `Aside`. The host may send the next command before it settles. */
export class AsideAnswer<Value> extends Promise<Value> {}

export type Handler<Name extends CampaignCommand> = Name extends JobName
  ? Job<Parsed<Name>, Result<Name>>
  : Name extends AsideName
    ? Aside<Parsed<Name>, Result<Name>>
    : (context: Context, input: Parsed<Name>) => Result<Name>;

export type AnyHandler =
  | ((context: Context, input: unknown) => unknown)
  | Job<unknown, unknown>
  | Aside<unknown, unknown>;

/** The handlers of every command whose name starts with one of the prefixes. */
export type Handlers<Prefix extends string = ''> = {
  [Name in Extract<CampaignCommand, `${Prefix}${string}`>]: Handler<Name>;
};

/** The handlers of every command in one file of the contract. */
export type HandlersOf<Commands> = { [Name in keyof Commands & CampaignCommand]: Handler<Name> };

/** The result of a write that gives nothing back. The label names its step in Activity. */
export function done(label: string): Written<null> {
  return { label, value: null };
}

/** A link that has found its entry in the meantime is no conflict: it is resolved again in the new text. */
const isUnchanged = (expected: unknown, found: unknown): boolean =>
  isEqual(expected, found) || sameOnceResolved(expected, found);

/** Refuses an edit if the stored values are no longer those in `base`, which it started from. */
export function assertFresh(stored: unknown, base: Patch | undefined): void {
  if (base && !stillHolds(stored, base, isUnchanged)) throw changedElsewhere();
}
