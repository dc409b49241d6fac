import type { SessionHead } from '#shared/features/plots/model.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import { findRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { nextPlanned, sessionHead } from '#electron/features/plots/index.ts';

/** The one row of the table `stage`: the game session in play, and what the player screen shows. */
interface PlayRow {
  session_id: number | null;
  shown_id: number | null;
  /** Set when only the picture is shown. It stays the one that was sent, whatever the entry gets later. */
  shown_picture: string | null;
  shown_clue_id: number | null;
  shows_turns: number;
  shows_roll: number;
  shows_date: number;
  /** The dice tray's Hidden switch. */
  hides_rolls: number | null;
}

export function readPlayRow(store: Store): Partial<PlayRow> {
  return store.row<PlayRow>('SELECT * FROM stage') ?? {};
}

export function writePlayRow(store: Store, changes: Partial<PlayRow>): void {
  store.run('INSERT INTO stage (id) VALUES (1) ON CONFLICT DO NOTHING');
  store.update('stage', 1, changes);
}

/** The one that was chosen, while it is planned; otherwise the next planned one. */
export function currentSession(store: Store): SessionHead | undefined {
  const row = findRow(store, readPlayRow(store).session_id ?? 0);
  const chosen = row?.trashed_at === null ? sessionHead(store, row.id) : undefined;
  return chosen?.status === 'planned' ? chosen : nextPlanned(store);
}

/** Makes a game session if none is planned, since in the middle of play there is no time to. */
export function ensureSession(store: Store): SessionHead {
  const current = currentSession(store);
  if (current) return current;
  const name = `Session ${store.count("entries WHERE kind = 'session' AND trashed_at IS NULL") + 1}`;
  return sessionHead(store, createEntry(store, { kind: 'session', name }));
}
