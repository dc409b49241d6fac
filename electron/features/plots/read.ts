import type { Ref } from '#shared/model/entry.ts';
import type {
  GameSession,
  Line,
  LineType,
  Quest,
  SessionHead,
} from '#shared/features/plots/model.ts';
import { Refusal } from '#shared/refusal.ts';
import { requireKind, requireRef } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { withLinkNames } from '#electron/core/entries/linkNames.ts';

export const QUESTS = 'entries e LEFT JOIN quests q ON q.entry_id = e.id';
export const QUEST_STATUS = "coalesce(q.status, 'open')";

export const SESSIONS = 'entries e LEFT JOIN game_sessions s ON s.entry_id = e.id';
const SESSION_STATUS = "coalesce(s.status, 'planned')";
export const SESSION_HEAD = `e.id, e.name, ${SESSION_STATUS} AS status, s.date`;

// Reverting one step on its own can leave a clock with more filled than it has segments.
const LINE = `id, entry_id AS entryId, type, text, notes, done, visibility, segments,
  min(filled, segments) AS filled, about_id AS aboutId, carried_from_id AS carriedFromId`;

export interface LineRow extends Omit<Line, 'done' | 'about' | 'carriedFrom'> {
  entryId: number;
  done: number;
  aboutId: number | null;
  carriedFromId: number | null;
}

function lineRows(store: Store, where: string, ...parameters: unknown[]): LineRow[] {
  return store
    .rows<Omit<LineRow, 'plain'>>(
      `SELECT ${LINE} FROM plot_lines WHERE ${where} ORDER BY position, id`,
      ...parameters,
    )
    .map((row) => ({ ...row, plain: withLinkNames(store, row.text) }));
}

export function requireLine(store: Store, id: number): LineRow {
  const row = lineRows(store, 'id = ?', id)[0];
  if (!row) throw new Refusal('That line is no longer there.');
  return row;
}

export function toLine(store: Store, row: LineRow): Line {
  const { entryId: _owner, done, aboutId, carriedFromId, ...rest } = row;
  const ref = (id: number | null): Ref | null => (id === null ? null : requireRef(store, id));
  return { ...rest, done: done === 1, about: ref(aboutId), carriedFrom: ref(carriedFromId) };
}

export function linesOf(store: Store, entryId: number, type: LineType): Line[] {
  return lineRows(store, 'entry_id = ? AND type = ?', entryId, type).map((row) =>
    toLine(store, row),
  );
}

export function questHead(store: Store, id: number): Omit<Quest, 'steps' | 'clocks'> {
  requireKind(store, id, 'quest');
  const sql = `SELECT e.id, e.name, ${QUEST_STATUS} AS status FROM ${QUESTS} WHERE e.id = ?`;
  return store.row(sql, id) as Quest;
}

export function readQuest(store: Store, id: number): Quest {
  return {
    ...questHead(store, id),
    steps: linesOf(store, id, 'step'),
    clocks: linesOf(store, id, 'clock'),
  };
}

export function sessionHead(store: Store, id: number): SessionHead {
  requireKind(store, id, 'session');
  return store.row(`SELECT ${SESSION_HEAD} FROM ${SESSIONS} WHERE e.id = ?`, id) as SessionHead;
}

export function recapOf(store: Store, id: number): string {
  return store.value<string>('SELECT recap FROM game_sessions WHERE entry_id = ?', id) ?? '';
}

/**
 * The earliest planned game session, undated ones last. `after` leaves out those with an earlier
 * date than its own and, of those with the same date or likewise none, the ones made before it.
 */
export function nextPlanned(store: Store, after?: SessionHead): SessionHead | undefined {
  return store.row(
    `SELECT ${SESSION_HEAD} FROM ${SESSIONS}
     WHERE e.kind = 'session' AND e.trashed_at IS NULL AND ${SESSION_STATUS} = 'planned'
       AND CASE WHEN s.date IS @date THEN e.id > @id ELSE coalesce(s.date > @date, TRUE) END
     ORDER BY s.date NULLS LAST, e.id LIMIT 1`,
    { id: after?.id ?? 0, date: after?.date ?? null },
  );
}

export function readSession(store: Store, id: number): GameSession {
  const head = sessionHead(store, id);
  return {
    ...head,
    recap: recapOf(store, id),
    scenes: linesOf(store, id, 'scene'),
    clues: linesOf(store, id, 'clue'),
    tasks: linesOf(store, id, 'task'),
    cast: store
      .values<number>('SELECT member_id FROM cast_members WHERE entry_id = ? ORDER BY position', id)
      .map((memberId) => requireRef(store, memberId)),
    next: nextPlanned(store, head) ?? null,
  };
}
