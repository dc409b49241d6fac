import { z } from 'zod';
import { DOCUMENTS } from './documents.ts';
import { type Ref, type Visibility, visibility } from '#shared/model/entry.ts';
import type { Kind } from '#shared/model/kinds.ts';
import type { PrintBlock } from '#shared/rules/print.ts';
import { keysOf, rowId } from '#shared/values.ts';
import { reads, writes } from '#shared/contract/command.ts';
import type { StaticText } from '#shared/model/reader.ts';
import type { StaticMap } from '#shared/features/maps/commands.ts';

export const MAX_PRINTED = 200;

const documentId = z.enum(keysOf(DOCUMENTS));

/** One entry on paper. */
export interface Profile {
  id: number;
  kind: Kind;
  name: string;
  /** Of the realm that it stands in, if the reader knows both the realm and its numbers. */
  level: number | null;
  /** What it is and where. */
  subtitle: string;
  picture: string | null;
  facts: { label: string; value: string }[];
  fields: { name: string; value: StaticText }[];
  body: StaticText;
  /** A sheet `isWritten` if the notes draw it. Its blocks are then only its pools and conditions. */
  sheets: { system: string; blocks: PrintBlock[]; isWritten?: true }[];
}

export interface PrintedLine {
  text: StaticText;
  /** Whether its box is ticked. Left out, it has no box. */
  done?: boolean;
  clock?: { segments: number; filled: number };
  /** A date or a name that stands before the text. */
  lead?: string;
  notes?: StaticText;
}

export type Look = 'page' | 'block' | 'card' | 'article';

export type Part =
  | { type: 'profiles'; title?: string; look: Look; profiles: Profile[] }
  | { type: 'text'; title: string; text: StaticText }
  | { type: 'lines'; title: string; lines: PrintedLine[] }
  | { type: 'map'; map: StaticMap }
  | { type: 'drawing'; title: string; svg: string };

export interface PrintDocument {
  title: string;
  /** The entry that a gazetteer, packet or board is about. */
  head?: Profile;
  parts: Part[];
}

export interface PrintSubject extends Ref {
  visibility: Visibility;
  /** Whether players who know the entry also know its sheets, and a realm's level. */
  numbers: Visibility;
}

/** What the players' version of an entry lacks. */
export interface Withheld {
  /** Hidden entries that it holds or that its sheets name. */
  entries: Ref[];
  /** Revealed ones whose numbers players do not know. */
  numbers: Ref[];
}

const ids = z
  .array(rowId)
  .max(MAX_PRINTED, `A document holds at most ${MAX_PRINTED} entries. Print it in parts.`);
const order = z.strictObject({ document: documentId, ids: ids.min(1) });

export const printCommands = {
  /**
   * What an entry brings to a document: itself, or else its members, cast and contents. Without
   * an entry, what the document is most likely wanted for.
   */
  'print.gather': reads<number[]>()(() =>
    z.strictObject({ document: documentId, id: rowId.optional() }),
  ),
  'print.subjects': reads<PrintSubject[]>()(() => z.strictObject({ ids })),
  'print.withheld': reads<Withheld>()(() => z.strictObject({ id: rowId })),
  'print.revealNumbers': writes()(() => z.strictObject({ id: rowId, visibility })),
  'print.document': reads<PrintDocument>()(() => order),
  /** Leaves out the entries that players do not know. */
  'players.document': reads<PrintDocument>()(() => order),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    print: typeof printCommands;
  }
}
