import type { SessionHead } from '#shared/features/plots/model.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import { findRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { nextPlanned, sessionHead } from '#electron/features/plots/index.ts';
import { stageTable } from './tables.ts';
import type { RowOf } from '#electron/core/file/table.ts';

type PlayRow = RowOf<typeof stageTable>;

export function readPlayRow(store: Store): Partial<PlayRow> {
  return store.find(stageTable) ?? {};
}

export function writePlayRow(store: Store, changes: Partial<PlayRow>): void {
  store.upsert(stageTable, { ...changes, id: 1 });
}

/** The one that was chosen, while it is planned; otherwise the next planned one. */
export function currentSession(store: Store): SessionHead | undefined {
  const row = findRow(store, readPlayRow(store).session_id ?? 0);
  const chosen =
    row?.trashed_at === null && row.kind === 'session' ? sessionHead(store, row.id) : undefined;
  return chosen?.status === 'planned' ? chosen : nextPlanned(store);
}

/** Makes a game session if none is planned, since in the middle of play there is no time to. */
export function ensureSession(store: Store): SessionHead {
  const current = currentSession(store);
  if (current) return current;
  const name = `Session ${store.count("entries WHERE kind = 'session' AND trashed_at IS NULL") + 1}`;
  return sessionHead(store, createEntry(store, { kind: 'session', name }));
}
