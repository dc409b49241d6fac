// A sheet on paper. A rule system describes it as plain data, and the print screen lays it out.
import type { Charts } from './chart.ts';
import type { Figure } from './figure.ts';

/** A figure prints as its value, and opens its breakdown on the game master's screen. */
export type Cell = Figure | string | number;

export interface PrintedValue {
  label: string;
  /** Undefined is a blank on a full sheet, and is left out of a compact one. */
  value: Cell | undefined;
  /** Small print, such as what an abbreviation stands for. A compact sheet leaves it out. */
  note?: string;
}

/** A block with nothing in it is left out. */
export type PrintBlock = { title: string } & (
  | { /** Boxes on a full sheet, one running line on a compact one. */ values: PrintedValue[] }
  | { columns: string[]; rows: Cell[][] }
  | { /** Plain text, not Markdown. */ text: string }
) & {
    /** Never in the players' version, not even on their own characters' sheets. */
    secret?: boolean;
  };

/** Another entry, as the reader of the document may know it. */
export interface PrintedEntry {
  id: number;
  name: string;
  /** Its sheet in the same rule system, unparsed. Undefined if the reader may not know its numbers. */
  sheet: unknown;
}

export interface PrintContext {
  charts: Charts;
  /** The level of the realm where the entry stands; null also when the reader may not know it. */
  level: number | null;
  /** For a stat block or a card: only what is needed at the table. */
  compact: boolean;
  /** Name other entries only through this. It has nothing for one that the reader may not know. */
  entry(id: number): PrintedEntry | undefined;
  /** The items that it holds, as far as the reader knows them. */
  held(): PrintedEntry[];
}

export interface Print<Data> {
  /** None for a sheet that nobody has filled in. */
  blocks(data: Data, context: PrintContext): PrintBlock[];
}
