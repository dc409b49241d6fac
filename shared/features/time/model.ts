import type { Named } from '#shared/model/entry.ts';

/** Something with a date: one time that an event happens, a change of level, or a birth. */
export interface Mark {
  /** Of the event, the ledger line or the character. */
  id: number;
  name: string;
  at: number;
  /** Set for an event of more than one day: the instant after its last. */
  end?: number;
  entry?: Named;
  /** "every 2 weeks". */
  repeats?: string;
  /** For the game master only. */
  revealed?: boolean;
  level?: number;
}

export interface Marks {
  total: number;
  marks: Mark[];
}

export const LANES = ['events', 'levels', 'births'] as const;
export type LaneName = (typeof LANES)[number];

export const BUCKETS = 60;
export const MARKS_IN_LANE = 40;
export const SERIES_IN_LANE = 10;
export const MAX_OCCURRENCES = 2000;

export interface Lane extends Marks {
  range: Range;
  /** How many begin in each of `BUCKETS` equal stretches of the range. */
  buckets: number[];
}

export interface SeriesLane {
  total: number;
  /** `times` is null where there are too many to draw; they then run from `at` to `last`. */
  series: (Mark & { last: number; times: number[] | null })[];
}

export interface Range {
  from: number;
  /** The first instant after the range. */
  to: number;
}

/** What an edit of a calendar would do to the dates written in it. */
export interface CalendarPreview {
  today: { before: string; after: string };
  total: number;
  /** How many would read differently if their moments were kept. */
  respelled: number;
  /** How many fall on a day that would no longer exist. */
  displaced: number;
  /** A sentence for each change of weekday, moon or age. */
  shifts: string[];
  examples: { what: string; before: string; keepingDates: string; keepingMoments: string }[];
}
