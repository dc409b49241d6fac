import type { Store } from '#electron/core/file/store.ts';
import type { Staging, Staged } from '../staging.ts';
import type { Present } from './present.ts';
import type { RowOf } from '#electron/core/file/table.ts';
import type { versionsTable } from '#electron/features/versions/index.ts';

export type Cell = string | number | null;
export type Row = Record<string, Cell | undefined>;
export type Tables = Record<string, Row[]>;

export type Version = Omit<RowOf<typeof versionsTable>, 'id'>;

/** A checksum of each part of an entry that is not blank. */
export type Digests = Record<string, number>;

/** An entry that a batch points at and does not hold. It is looked for by whichever key is given. */
export interface OutsideEntry {
  name: string;
  id?: number;
  uuid?: string;
  source?: string;
}

/** A write to one value. It may need the id here of a batch's entry, or the links of a text resolved. */
export type Change = (placed: {
  entryId(id: number): number | undefined;
  resolveNames(text: string): string;
}) => void;

/** An entry of the campaign, of which the source holds too little to stand in for it. */
export interface Edit {
  id: number;
  name: string;
  trashed: boolean;
  changed: Change[];
  /** To values that have changed here too. */
  contested: Change[];
}

/**
 * What every importer makes and the one loader takes: rows of the campaign's own tables, under ids
 * that hold only within the batch. An entry of Arbiter's own making has a `uuid`; any other is
 * known again by its `source`.
 */
export interface ImportBatch {
  /** Of a row that belongs to an entry, only its `id` and `entry_id`. `rowOf` takes the rest from staging. */
  tables: Tables;
  staging: Staging;
  /** Reads each picture and attached file, by hash, so that they need not all be in memory at once. */
  pictures: Map<string, () => Buffer>;
  outside: Map<number, OutsideEntry>;
  /** It holds a whole campaign, settings included. */
  whole?: boolean;
  versions: Staged<Version>[];
  /** By entry: how it stood when it was exported, which tells on which side it has been edited. */
  exported?: Map<number, Digests>;
  /** The entries whose notes come back from a vault just as they were exported. */
  untouched?: Set<number>;
  /** By entry: a checksum of its source, where the same source may read differently on another day. */
  fingerprints?: Map<number, number>;
  /** By entry: the day on which it was exported. */
  presents?: Map<number, Present>;
  /** By entry: the key under which it came before it moved within its source. */
  formerKeys?: Map<number, string>;
  /** Its characters start with the sheet that a new one would have. Another game's do not. */
  givesSheets?: boolean;
  edits?: Edit[];
  /** The parts of an entry for which the source has no place, so that it cannot have emptied them. */
  unsaid?: string[];
  /** A write that is no row of an entry. It runs last. */
  finish?(store: Store): void;
}

export const emptyBatch = (staging: Staging): ImportBatch => ({
  tables: {},
  staging,
  versions: [],
  pictures: new Map(),
  outside: new Map(),
});

export const isOurs = (entry: Row): boolean => typeof entry.uuid === 'string';

/** What an entry is known again by. */
export const keyOf = ({ uuid, source }: Row | OutsideEntry): string => String(uuid ?? source ?? '');

export function addRow(tables: Tables, table: string, row: Row): void {
  (tables[table] ??= []).push(row);
}

/** Gives what the batch's `tables` hold of the row. */
export function addToBatch({ tables, staging }: ImportBatch, table: string, row: Row): Row {
  const { id, entry_id } = row;
  const head = typeof entry_id === 'number' ? { id, entry_id, staged: staging.put(row) } : row;
  addRow(tables, table, head);
  return head;
}

/** A copy of the whole row. */
export function rowOf({ staging }: ImportBatch, head: Row): Row {
  if (typeof head.staged !== 'number') return { ...head };
  return Object.assign(staging.get<Row>(head.staged), { id: head.id });
}
