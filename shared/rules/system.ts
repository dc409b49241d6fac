import type { z } from 'zod';
import type { Details } from '#shared/model/entry.ts';
import type { Column, Values } from '#shared/model/list.ts';
import type { Patch } from '#shared/model/patch.ts';
import type { Subject } from '#shared/model/kinds.ts';
import type { Chart, Charts } from './chart.ts';
import type { Figure } from './figure.ts';
import type { GameTerm } from './gameTerm.ts';
import type { NamedNumber } from './form/field.ts';
import type { Generator } from './generator.ts';
import type { Rule } from './rule.ts';
import type { Audit } from './audit.ts';
import type { EncounterMode } from './encounter/mode.ts';
import type { BlockContext, KnownEntry, Section } from './statBlock.ts';
import type { ClockProcess } from './world/clock.ts';
import type { Deed } from './world/deed.ts';
import type { Inquiry } from './world/inquiry.ts';

export interface Surroundings {
  charts: Charts;
  /** The level of the realm where the entry stands; null outside any realm or in an unset one. */
  level: number | null;
  /** The items that it holds, or that one of those items holds. */
  held?(holderId?: number): KnownEntry[];
  realm?(): KnownEntry | undefined;
}

/** One column of a roster file. */
export interface CsvColumn<Data> {
  header: string;
  synonyms?: string[];
  /** What `read` changes on a sheet that exists already, where the header would mislead. */
  sets?: string;
  example?: string;
  /** It is there for the spreadsheet. What is typed over it is not read back. */
  isWorkedOut?: true;
  /** Throws a Refusal when the cell cannot be read. */
  read(cell: string, warn: (warning: string) => void, charts: Charts): Patch;
  /** `listed` has what lists show of the sheet. It is not given for a sheet that is not stored yet. */
  write(data: Data, listed?: () => Values): string | number | undefined;
}

/** The id that an entry has after an import; none if it did not come along. */
export type NewId = (id: number) => number | undefined;

export interface SheetType<Data = unknown> {
  /** Keeps keys that it does not know, and makes a blank sheet from `{}`. */
  schema: z.ZodType<Data>;
  /** Names the value at a path, for the activity log. */
  describe(path: string[]): string;
  /** What a new sheet takes from its entry. `ownKind` names a kind of the user's own. */
  atCreation?(entry: { age?: number; ownKind?: string }): Patch;
  /** The kinds of the user's own whose new entries get it without being asked. */
  ownKinds?: string[];
  /** Refuses new values that the schema lets pass because older sheets may hold them. */
  checkEdit?(patch: Patch, edited: Data): void;
  /** Every derived number, by a stable key. */
  figures?(data: Data, surroundings: Surroundings): Record<string, Figure>;
  /** The figures in use that move with the realm's level, in an order that does not. */
  levelBound?(data: Data, surroundings: Surroundings): Figure[];
  /** What tables show and sort by. Of its surroundings, it may use only what `reads` names. */
  values?(data: Data, charts: Charts, surroundings?: Surroundings): Values;
  /** `values` is worked out again when the held items change, or the realm and its level. */
  reads?: { held: boolean; realm: boolean };
  /** What the players' queries see. It is needed where `values` has anything from a secret section. */
  playersValues?(data: Data, surroundings: Surroundings): Values;
  /**
   * Keys that change all the time in play, such as wounds. `values`, `levelBound` and the audit's
   * `check` never see them, so a change to these alone costs no indexing.
   */
  transient?: string[];
  /** What @names in a dice formula stand for. Left out, they are the numbers among `values`. */
  diceValues?(data: Data, surroundings: Surroundings): Record<string, Figure>;
  /** The keys of the figures that the Arbiter has overridden. */
  overridden?(data: Data): string[];
  columns?: Column[];
  /** Describes a key of `values` that `columns` could not foresee. */
  extraColumn?(key: string): Column | undefined;
  csv?: CsvColumn<Data>[];
  /** The words on the sheet that search finds. */
  text?(data: Data): (string | undefined)[];
  clock?: ClockProcess<Data>;
  /** The sheet as it is read, on screen and on paper. None for one that nobody has filled in. */
  statBlock?(data: Data, context: BlockContext): Section[];
  audit?: Audit<Data>;
  /** Rewrites in place the entry ids that it holds, on import. */
  renumber?(data: Data, newId: NewId): void;
}

export interface RuleSystem {
  id: string;
  name: string;
  /** What it brings and whose work it is, for the screen that switches it on. */
  about?: string;
  /** Its page in docs/manual/. */
  manual?: string;
  generator?: Generator;
  /** Its words for how hard a check is, which the dice tray offers. */
  difficulties?(charts: Charts): NamedNumber[];
  rules: Rule[];
  charts: Chart[];
  /** Its words and abbreviations, which the palette finds and captions explain. */
  terms?: GameTerm[];
  sheets: Partial<Record<Subject, SheetType>>;
  deeds?: Deed[];
  inquiries?: Inquiry[];
  encounterModes?: EncounterMode[];
}

/** Outside any realm, and in one that names none, every system holds. */
export function holdsIn(realm: Details | undefined, system: string): boolean {
  return realm?.systems?.includes(system) ?? true;
}
