import type { Exhibit } from '../../../shared/contract/stage.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { formatLongDate } from '../../../shared/rules/calendar/date.ts';
import { formatTime } from '../../../shared/text/spans.ts';
import { bodyOf, findRow } from '../entries/read.ts';
import { readPicture } from '../file/pictures.ts';
import type { Store } from '../file/store.ts';
import type { Handlers } from '../handler.ts';
import { fieldsFor } from '../print/profile.ts';
import { knownRow } from '../print/reader.ts';
import { stillMap } from '../print/stillMap.ts';
import { campaignNow } from '../settings/clock.ts';
import { readStage } from '../stage/state.ts';
import { campaignCalendar } from '../time/calendars.ts';
import { knownStillText } from './known.ts';
import { playerReader } from './reader.ts';
import { lastOpenRoll } from './rolls.ts';
import { knownTurns } from './turns.ts';

function shownClue(store: Store, id: number): Exhibit | null {
  const stored = store.value<string>(
    `SELECT l.text FROM plot_lines l JOIN entries e ON e.id = l.entry_id
     WHERE l.id = ? AND l.type = 'clue' AND l.visibility = 'players' AND e.trashed_at IS NULL`,
    id,
  );
  const text = knownStillText(store, stored ?? '');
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
  const map = stillMap(reader, known);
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
