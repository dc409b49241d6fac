// A sheet as it is read. A rule system describes it once as plain data, for screens and for paper.
import type { Charts } from './chart.ts';
import type { Figure } from './figure.ts';

/** A figure shows its value, and its working on the game master's screen. */
export type Cell = Figure | string | number;

export interface Caption {
  /** In plain words. */
  label: string;
  /** The book's abbreviation. */
  short?: string;
}

/** A deed with some of its questions answered. */
export interface Roll {
  deed: string;
  /** Left out, the entry that has the sheet. */
  actorId?: number;
  given?: Record<string, unknown>;
  /** It wants a further answer, such as a target, so its dialog opens. */
  asks?: boolean;
  /** Stands in for that answer, only to work out the chance that is shown. */
  assuming?: Record<string, unknown>;
  /** The core fills this in from the deed's own plan, so what is shown is what is rolled. */
  chance?: Figure;
  /** Also from the plan: why it cannot be done as it stands. */
  obstacle?: string;
}

export interface Stat extends Caption {
  /** Undefined is a blank on a full printed sheet, and is left out elsewhere. */
  value: Cell | undefined;
  /** Small print. A compact sheet on paper leaves it out. */
  note?: string;
  /** Where the sheet stores it, if it can be edited in place. */
  path?: string[];
  roll?: Roll;
}

export interface Pool extends Caption {
  left: number;
  full: Figure | number;
  /** Where the sheet stores how much of it is spent. */
  spentAt: string[];
  /** The deed that books a loss, and its question for the amount. Left out, a loss is just stored. */
  loss?: { deed: string; question: string };
  /** How far it can be overdrawn. Left out, it stops at 0. */
  least?: number;
  tone?: 'life' | 'power' | 'luck';
}

export interface Chip {
  text: string;
  /** A wound, or anything else that hinders. */
  bad?: boolean;
}

/** The first cell of a row that leads to an entry, or that can be rolled. */
export interface RowName {
  name: string;
  entryId?: number;
  roll?: Roll;
}

/** A trait or an action. Its text is plain, not Markdown. */
export interface Paragraph {
  name: string;
  text: string;
  roll?: Roll;
}

/** A section with nothing in it is left out. */
export type Section = {
  title: string;
  /** Never in the players' version, not even on their own characters' sheets. */
  secret?: boolean;
} & (
  | { pools: Pool[] }
  | { chips: Chip[] }
  | {
      values: Stat[];
      /** The few numbers that head a sheet, drawn large. */
      scores?: boolean;
      /** Seldom needed, so they are folded away at the foot, in small print. */
      minor?: boolean;
    }
  | { columns: (string | Caption)[]; rows: (Cell | RowName)[][] }
  | { paragraphs: Paragraph[] }
  | { /** Plain text, not Markdown. */ text: string }
);

/** Another entry, as the reader may know it. */
export interface KnownEntry {
  id: number;
  name: string;
  /** Its sheet in the same rule system, unparsed. Undefined if the reader may not know its numbers. */
  sheet: unknown;
}

export interface BlockContext {
  /** The entry that has the sheet. */
  id: number;
  charts: Charts;
  /** The level of the realm where the entry stands; null also when the reader may not know it. */
  level: number | null;
  /** Only what is needed at the table. It is false for a full printed sheet. */
  compact: boolean;
  /** Name other entries only through this. It has nothing for one that the reader may not know. */
  entry(id: number): KnownEntry | undefined;
  /** The items that it holds, or that one of those holds, as far as the reader knows them. */
  held(holderId?: number): KnownEntry[];
  realm?(): KnownEntry | undefined;
}

export const isRowName = (cell: Cell | RowName | undefined): cell is RowName =>
  typeof cell === 'object' && 'name' in cell;

export const numberIn = (amount: Figure | number): number =>
  typeof amount === 'number' ? amount : amount.value;

export function isFilled(section: Section): boolean {
  if ('text' in section) return section.text !== '';
  if ('values' in section) return section.values.some(({ value }) => value !== undefined);
  if ('pools' in section) return section.pools.length > 0;
  if ('chips' in section) return section.chips.length > 0;
  return ('rows' in section ? section.rows : section.paragraphs).length > 0;
}

/** Pools and conditions: the part of a block that changes in play. */
export const isVital = (section: Section): boolean => 'pools' in section || 'chips' in section;

export function rollsIn(section: Section): Roll[] {
  let lines: { roll?: Roll }[] = [];
  if ('values' in section) lines = section.values;
  if ('paragraphs' in section) lines = section.paragraphs;
  if ('rows' in section) lines = section.rows.flat().filter(isRowName);
  return lines.flatMap(({ roll }) => roll ?? []);
}
