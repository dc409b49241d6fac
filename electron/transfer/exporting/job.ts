import { chunk, uniq } from 'es-toolkit';
import type { Parsed } from '#shared/contract/index.ts';
import type { PlayerRef } from '#shared/model/reader.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { type EntryRow, requireRow, requireRows } from '#electron/core/entries/read.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import { Reader } from '#electron/core/reader/reader.ts';
import { Selection } from '#electron/features/lists/index.ts';

/** Small, since a text may have two million characters. */
const ENTRIES_AT_ONCE = 16;

type Choice = Parsed<'transfer.exportPreview'>;

/** What an export is to hold, and for whose eyes. */
export interface ExportJob {
  context: Context;
  /** All that is written for players passes through this. */
  reader: Reader;
  /** Some entries were picked, so what belongs to none of them stays out. */
  picked: boolean;
  entries: PlayerRef[];
  title: string;
}

function withContents(store: Store, ids: number[]): number[] {
  const held = store.values<number>(
    `WITH RECURSIVE held (id) AS (
       SELECT id FROM entries WHERE place_id IN ${LISTED}
       UNION SELECT e.id FROM held JOIN entries e ON e.place_id = held.id
     ) SELECT id FROM held`,
    JSON.stringify(ids),
  );
  return uniq([...ids, ...held]);
}

export function exportJobFor(context: Context, { format, players, ids, query }: Choice): ExportJob {
  const { store } = context;
  const reader = new Reader(store, players ? 'players' : 'gameMaster');
  if (ids) requireRows(store, ids);
  const picked = !!(ids ?? query);
  const table = !picked && format === 'csv' ? ({ list: 'roster' } as const) : query;
  const chosen = ids ?? (table && new Selection(store, table).ids());
  // In name order for players, because an order by a hidden value would give that value away.
  const order = players ? 'sort_key(e.name), e.id' : 'chosen.key';
  const entries = store.rows<PlayerRef>(
    `SELECT e.id, e.kind, e.name FROM json_each(?) chosen CROSS JOIN entries e ON e.id = chosen.value
     WHERE ${reader.knowsSql('e')} ORDER BY ${order}`,
    JSON.stringify(
      chosen ? withContents(store, chosen) : store.values('SELECT id FROM entries ORDER BY id'),
    ),
  );
  return {
    context,
    reader,
    picked,
    entries: format === 'csv' ? entries.filter(({ kind }) => CHARACTERS.includes(kind)) : entries,
    // The campaign's name may itself be a spoiler.
    title: players
      ? 'What the players know'
      : (store.value<string>('SELECT name FROM campaign') ?? ''),
  };
}

/**
 * The rows of the entries, a few at a time. Taking such a run through one stage after another, such as
 * reading, stat blocks and drawing, is much quicker than going through all stages for each entry.
 */
export function* runsOf({ context, entries }: ExportJob): Generator<EntryRow[]> {
  for (const run of chunk(entries, ENTRIES_AT_ONCE))
    yield run.map(({ id }) => requireRow(context.store, id));
}

/** `prepare` gives an item for each entry of a run. */
export function inRuns<Item>(
  job: ExportJob,
  prepare: (rows: EntryRow[]) => Item[],
  write: (item: Item) => void,
): void {
  function* items(): Generator<Item> {
    for (const rows of runsOf(job)) yield* prepare(rows);
  }
  job.context.each('Exporting', items(), write, job.entries.length);
}
