// An entry's details and its rows in other tables stay where they are when its kind changes. Only
// its sheets, and places that no longer fit, are set aside until it changes back.
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { LISTED, type Store } from '../file/store.ts';
import type { Context } from '../handler.ts';
import { entriesTable, formerPlacesTable, formerSheetsTable, sheetsTable } from '../tables.ts';
import { type EntryRow, holdersOf, requireRow } from './read.ts';

function swapSheets(store: Store, { id: entry_id, kind: from }: EntryRow, to: Kind): void {
  const [before, after] = [KINDS[from].subject, KINDS[to].subject];
  if (before === after) return;
  if (before) {
    for (const sheet of store.all(sheetsTable, { entry_id }))
      store.upsert(formerSheetsTable, { ...sheet, subject: before });
    store.delete(sheetsTable, { entry_id });
  }
  if (after) {
    for (const { system, data } of store.all(formerSheetsTable, { entry_id, subject: after }))
      store.upsert(sheetsTable, { entry_id, system, data });
    store.delete(formerSheetsTable, { entry_id, subject: after });
  }
}

/** Puts an entry in its own place if that can hold it, and else in the nearest holder that can. */
function settle(store: Store, id: number): void {
  const row = requireRow(store, id);
  const former = store.find(formerPlacesTable, id);
  // A move that the user has made since then counts for more.
  const own = former?.stand_in_id === row.place_id ? former.place_id : row.place_id;
  const holder = holdersOf(store, { ...row, place_id: own }).find(({ kind }) =>
    KINDS[row.kind].within.includes(kind),
  );
  const place_id = holder?.id ?? null;
  store.update(entriesTable, id, { place_id });
  if (own === null || own === place_id) store.delete(formerPlacesTable, id);
  else store.upsert(formerPlacesTable, { entry_id: id, place_id: own, stand_in_id: place_id });
}

export function changeKind({ store, features, each }: Context, rows: EntryRow[], kind: Kind): void {
  each('Changing kinds', rows, (row) => {
    if (KINDS[row.kind].list !== KINDS[kind].list) {
      const reason = features.map((feature) => feature.keepsKind?.(store, row.id)).find(Boolean);
      if (reason) throw new Refusal(`${row.name} cannot change its kind now. ${reason}`);
    }
    swapSheets(store, row, kind);
    store.update(entriesTable, row.id, { kind });
  });
  const affected = store.values<number>(
    `WITH changed AS ${LISTED}
     SELECT id FROM entries WHERE id IN changed AND place_id IS NOT NULL
     UNION SELECT id FROM entries WHERE place_id IN changed
     UNION SELECT entry_id FROM former_places WHERE entry_id IN changed OR place_id IN changed`,
    JSON.stringify(rows.map(({ id }) => id)),
  );
  each('Checking places', affected, (id) => settle(store, id));
}
