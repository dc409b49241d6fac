// Books a quest's moves in the write that makes them happen, whichever command that is.
import { movedBy } from '#shared/features/realms/forecast.ts';
import type { Move } from '#shared/features/realms/model.ts';
import { dayAt } from '#shared/rules/calendar/days.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import type { RowOf } from '#electron/core/file/table.ts';
import { keysTouched, ownersTouched, rowBefore } from '#electron/core/journal/touched.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { addLine, levelToday } from '#electron/core/settings/ledger.ts';
import { vocabularyOf } from '#electron/core/settings/systems.ts';
import { levelsTable } from '#electron/core/tables.ts';
import type { plotLinesTable } from '#electron/features/plots/index.ts';
import { readMoves, reasonOf } from './moves.ts';

/** False if the realm has no level to move. */
export function book(store: Store, move: Move): boolean {
  const at = campaignNow(store);
  const before = levelToday(store, move.realm.id);
  if (before === null) return false;
  const level = movedBy(before, move.amount);
  addLine(store, move.realm.id, { at, level, reason: reasonOf(move), moveId: move.id });
  return true;
}

/** On the same day it was a slip. After that, people have lived with the level, and the line stands. */
function takeBack(store: Store, { realm, booked: [line] }: Move): void {
  const [now, calendar] = [campaignNow(store), campaignCalendar(store)];
  if (!line || dayAt(calendar, line.at) !== dayAt(calendar, now)) return;
  const ledger = store.all(levelsTable, { entry_id: realm.id }, 'at, id');
  const index = ledger.findIndex(({ id }) => id === line.id);
  const [previous, own] = [ledger[index - 1], ledger[index]];
  if (!previous || !own) return;
  store.delete(levelsTable, own.id);
  // Moves that were booked on top of it counted from its level.
  for (const { id, level, move_id } of ledger.slice(index + 1)) {
    if (move_id === null) break;
    store.update(levelsTable, id, { level: movedBy(level, previous.level - own.level) });
  }
}

/** Whether the cause had happened before the present write. Undefined if the write left it alone. */
function hadHappened(store: Store, { when, quest, lineId }: Move): boolean | undefined {
  if (lineId) {
    const line = rowBefore<RowOf<typeof plotLinesTable>>(store, 'plot_lines', lineId);
    return line && (when === 'clock' ? line.filled >= line.segments : line.done === 1);
  }
  if (!ownersTouched(store, 'quests').includes(Number(quest?.id))) return undefined;
  return rowBefore<{ status: string }>(store, 'quests', quest?.id)?.status === when;
}

/** A move goes with its cause. The lines that it booked stay. */
function dropOrphans(store: Store): void {
  store.run(`
    DELETE FROM level_moves WHERE CASE
      WHEN event_id IS NOT NULL THEN NOT EXISTS (SELECT 1 FROM events WHERE id = event_id)
      WHEN line_id IS NOT NULL THEN NOT EXISTS (SELECT 1 FROM plot_lines WHERE id = line_id)
      ELSE entry_id IS NULL OR quest_end IS NULL END`);
  store.run(
    'UPDATE levels SET move_id = NULL WHERE move_id > 0 AND move_id NOT IN (SELECT id FROM level_moves)',
  );
}

export function followStory(store: Store): void {
  const touches = (table: string): boolean => keysTouched(store, table).length > 0;
  if (['plot_lines', 'events', 'level_moves'].some(touches)) dropOrphans(store);
  const quests = ownersTouched(store, 'plot_lines', 'quests');
  if (quests.length === 0 || !vocabularyOf(store).level) return;
  // A move that an import or a duplicate has just brought comes with its past.
  const brought = new Set(keysTouched<[number]>(store, 'level_moves').flat());
  const turned = readMoves(store, `m.entry_id IN ${LISTED}`, JSON.stringify(quests)).filter(
    (move) => !brought.has(move.id) && hadHappened(store, move) === !move.happened,
  );
  for (const move of turned.toReversed()) if (!move.happened) takeBack(store, move);
  for (const move of turned) if (move.state === 'missed') book(store, move);
}
