import type { z } from 'zod';
import type { Details, EntryDraft } from '#shared/model/entry.ts';
import type { Kind } from '#shared/model/kinds.ts';
import type { Patch } from '#shared/model/patch.ts';
import type { Charts } from '../chart.ts';
import type { Figure, Term } from '../figure.ts';

/** An entry as the rules see it. */
export interface WorldEntry {
  id: number;
  kind: Kind;
  name: string;
  details: Details;
  /** What holds it: a realm, a place, a character or an item. */
  placeId: number | null;
  /** The realm where it stands. A realm stands in itself. */
  realmId: number | null;
  /** The birth realm. */
  originId: number | null;
}

/** What a decision waits on. */
export type Circumstance =
  /** The sheet of the entry that it is about has these values. Null stands for none. */
  | { system: string; sheet: Patch }
  /** An event that happens once still stands within so many seconds of the note. */
  | { eventWithin: number };

/** One line of what happened. */
export interface Note {
  text: string;
  /** The entry that it happened to. */
  about?: number;
  figure?: Figure;
  /** The game master has to rule on it, so the clock can be told to stop here. */
  decision?: boolean;
  /**
   * A decision is listed only while this holds; without it, until it is ticked. It is asked once
   * the whole deed or advance is over.
   */
  appliesWhile?(): Circumstance;
}

/** As much of a world as a fight has too: the entries at hand, their sheets, and a listener. */
export interface WorldAtHand {
  readonly now: number;
  /** The seconds that the deed has taken so far. */
  readonly passed: number;
  readonly charts: Charts;
  /** Undefined for an entry that is gone or in the trash. */
  find(id: number | null | undefined): WorldEntry | undefined;
  /** Refuses where `find` gives nothing. */
  get(id: number): WorldEntry;
  /** The one working copy of a sheet, blank if there is none: what is changed in it is booked. */
  sheet<Data>(id: number, system: string, schema: z.ZodType<Data>): Data;
  /** The level of the realm where an entry stands, now or at another time. Null outside a realm or in an unset one. */
  level(id: number, at?: number): number | null;
  /** The seconds in a day where an entry stands. */
  localDay(id: number): number;
  /** What bears on someone's roll here that their sheet does not know of, such as a fight's wounds. */
  circumstances?(id: number, isSkill: boolean): Term[];
  tell(note: Note | string): void;
}

/**
 * The campaign as deeds and the clock see it. Nothing is written until the rule has run to its end,
 * so one that throws leaves no trace.
 */
export interface World extends WorldAtHand {
  /** Whether a sheet is stored, as against the blank that `sheet` gives. */
  hasSheet(id: number, system: string): boolean;
  /** What an entry holds directly. */
  contents(id: number, kinds: Kind[]): WorldEntry[];
  /** Every entry of a kind that campaigns have few of, such as realms. */
  all(kind: Kind): WorldEntry[];
  /** The characters with the highest value in a column of the roster, such as `sicarius.rank.Web`. */
  best(column: string, atLeast: number, limit: number): WorldEntry[];
  /** When someone of this age was born, by the campaign's calendar. */
  birthOfAge(years: number): number;
  parents(id: number): WorldEntry[];
  members(id: number): WorldEntry[];
  /** The factions and groups that an entry belongs to. */
  memberships(id: number): WorldEntry[];

  /** The clock advances by this much for everyone, once the deed is booked. */
  pass(seconds: number): void;
  /** A group takes its members along. */
  move(id: number, placeId: number): void;
  /** The `arrivals` are moved into the new entry. */
  create(draft: EntryDraft, arrivals?: number[]): void;
  trash(id: number): void;
}
