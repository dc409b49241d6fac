import type { Exhibit } from '#shared/features/play/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatLongDate } from '#shared/rules/calendar/date.ts';
import { formatTime } from '#shared/text/spans.ts';
import { bodyOf, findRow } from '#electron/core/entries/read.ts';
import { readPicture } from '#electron/core/file/pictures.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Handlers } from '#electron/core/handler.ts';
import { fieldsFor } from '#electron/features/print/profile.ts';
import { knownRow } from '#electron/features/print/reader.ts';
import { staticMap } from '#electron/features/print/staticMap.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { readStage } from '#electron/features/play/state.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { knownStaticText } from '#electron/features/players/known.ts';
import { playerReader } from '#electron/features/players/reader.ts';
import { lastOpenRoll } from '#electron/features/randomTables/players.ts';
import { knownTurns } from '#electron/features/encounters/players.ts';

function shownClue(store: Store, id: number): Exhibit | null {
  const stored = store.value<string>(
    `SELECT l.text FROM plot_lines l JOIN entries e ON e.id = l.entry_id
     WHERE l.id = ? AND l.type = 'clue' AND l.visibility = 'players' AND e.trashed_at IS NULL`,
    id,
  );
  const text = knownStaticText(store, stored ?? '');
  return text.markdown === '' ? null : { type: 'clue', text };
}

/** Worked out afresh each time, so that hiding or deleting a thing takes it off the screen. */
function exhibit(store: Store): Exhibit | null {
  const { shown_id: id, shown_picture: sent, shown_clue_id: clueId } = readStage(store);
  if (clueId) return shownClue(store, clueId);
  if (!id || findRow(store, id)?.trashed_at !== null) return null;

  const reader = playerReader(store);
  const known = knownRow(reader, id);
  if (sent) return { type: 'picture', picture: sent, name: known?.name ?? null };
  if (!known) return null;
  const map = staticMap(reader, known);
  if (map) return { type: 'map', ...map };
  const { name, picture } = known;
  const body = reader.text(bodyOf(store, id));
  return { type: 'handout', name, picture, body, fields: fieldsFor(reader, id) };
}

function picturesIn(shown: Exhibit | null): (string | null)[] {
  if (!shown) return [];
  if (shown.type === 'clue') return shown.text.pictures;
  if (shown.type !== 'handout') return [shown.picture];
  const texts = [shown.body, ...shown.fields.map(({ value }) => value)];
  return [shown.picture, ...texts.flatMap(({ pictures }) => pictures)];
}

export const playerScreenHandlers: Handlers<'players.screen'> = {
  'players.screen'({ store }) {
    const { shows_date, shows_turns, shows_roll } = readStage(store);
    const [now, calendar] = [campaignNow(store), campaignCalendar(store)];
    return {
      date: shows_date ? { day: formatLongDate(now, calendar), time: formatTime(now) } : null,
      exhibit: exhibit(store),
      turns: shows_turns ? knownTurns(store) : null,
      roll: shows_roll ? lastOpenRoll(store) : null,
    };
  },

  'players.screenPicture'({ store }, { hash }) {
    const picture = picturesIn(exhibit(store)).includes(hash) && readPicture(store, hash);
    if (!picture) throw new Refusal('No such picture is on the player screen.');
    return picture;
  },
};
