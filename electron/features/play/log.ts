// The log of a game session: its quick notes and its happenings, in the order of their positions.
import type { Happening, LoggedLine } from '#shared/features/play/commands.ts';
import { recap as recapText } from '#shared/features/plots/commands.ts';
import { titleOf } from '#shared/features/plots/model.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import type { Store } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { asSideEffect } from '#electron/core/journal/touched.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { readSession, sessionHandlers } from '#electron/features/plots/index.ts';
import { isPlaying, keepPlaying } from './attendance.ts';
import { withDraft } from './recap.ts';
import { currentSession, ensureSession } from './state.ts';
import { logLinesTable } from './tables.ts';

/** With `@waiting`, it includes the lines that no game session has taken yet. */
const LINES = `
  SELECT id, position, at, type, text, detail, figures FROM log_lines WHERE entry_id = @id
  UNION ALL SELECT id, position, at, type, text, detail, figures FROM log_lines
    WHERE entry_id IS NULL AND @waiting
  UNION ALL SELECT id, position, at, 'note', text, '', '[]' FROM quick_notes WHERE entry_id = @id`;

interface Which {
  id: number | null;
  waiting: number;
}

function whichLog(store: Store, id?: number): Which {
  const currentId = currentSession(store)?.id ?? null;
  return { id: id ?? currentId, waiting: Number(id === undefined || id === currentId) };
}

function readLines(store: Store, which: Which, limit = -1, offset = 0): LoggedLine[] {
  return store
    .rows<LoggedLine & { figures: string }>(
      `${LINES} ORDER BY position DESC, id DESC LIMIT @limit OFFSET @offset`,
      { ...which, limit, offset },
    )
    .map((line) => ({ ...line, figures: JSON.parse(line.figures) }));
}

/** Where the next line of a game session goes. It first takes the lines that were waiting for one. */
export function nextPosition(store: Store, id: number | null): number {
  if (id) store.run('UPDATE log_lines SET entry_id = ? WHERE entry_id IS NULL', id);
  const last = ['log_lines', 'quick_notes'].map(
    (table) =>
      store.value<number>(`SELECT max(position) FROM ${table} WHERE entry_id IS ?`, id) ?? 0,
  );
  return Math.max(...last) + 1;
}

/** While the game master only prepares, nothing is told. */
export function appendToLog(store: Store, tell: () => Happening[]): void {
  const id = currentSession(store)?.id ?? null;
  const happenings = isPlaying(store, id) ? tell() : [];
  if (happenings.length === 0) return;
  keepPlaying(store, id);
  asSideEffect(store, () => {
    const first = nextPosition(store, id);
    for (const [index, { figures, ...happening }] of happenings.entries()) {
      store.insert(logLinesTable, {
        ...happening,
        entry_id: id,
        position: first + index,
        at: campaignNow(store),
        figures: JSON.stringify(figures),
      });
    }
  });
}

export const logHandlers: Handlers<'log.'> = {
  'log.list'({ store }, { id, offset, limit }) {
    const which = whichLog(store, id);
    return {
      total: store.count(`(${LINES})`, which),
      lines: readLines(store, which, limit, offset),
    };
  },

  'log.remove'({ store }, { id }) {
    const line = store.find(logLinesTable, { id });
    if (!line) throw new Refusal('That line is no longer in the log.');
    store.delete(logLinesTable, id);
    return done(`Remove “${titleOf(line)}” from the log`);
  },

  'log.draftRecap'(context, { id = ensureSession(context.store).id }) {
    const { store } = context;
    const session = readSession(store, id);
    const lines = readLines(store, whichLog(store, id)).reverse();
    const recap = parseOrRefuse(
      recapText,
      withDraft(session.recap, lines, campaignCalendar(store)),
    );
    sessionHandlers['session.update'](context, { id, set: { recap } });
    return { value: id, label: `Draft the recap of ${session.name}` };
  },
};
