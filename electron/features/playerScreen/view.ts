import type {
  Exhibit,
  PlayerRoll,
  PlayerToken,
  PlayerTurns,
} from '#shared/features/playerScreen/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatLongDate } from '#shared/rules/calendar/date.ts';
import { formatTime } from '#shared/text/spans.ts';
import { findRow } from '#electron/core/entries/read.ts';
import type { Handlers } from '#electron/core/handler.ts';
import { filledFields, levelAround } from '#electron/features/print/index.ts';
import { openFrame, screenViewOf, staticMap, tileOf } from '#electron/features/maps/index.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { readPlayRow } from '#electron/features/play/index.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { loggedRolls } from '#electron/features/dice/index.ts';
import { knownFight } from '#electron/features/encounters/index.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { readableClues } from '#electron/features/plots/index.ts';
import type { Store } from '#electron/core/file/store.ts';

function tokensOn(reader: Reader, mapId: number): PlayerToken[] {
  const fight = knownFight(reader);
  return fight?.mapId === mapId ? fight.tokens : [];
}

/** Worked out afresh each time, so that hiding or deleting a thing takes it off the screen. */
function exhibit(reader: Reader): Exhibit | null {
  const { store } = reader;
  const { shown_id: id, shown_picture: sent, shown_clue_id: clueId } = readPlayRow(store);
  if (clueId) {
    const [clue] = readableClues(reader, 'l.id = ?', clueId);
    return clue ? { type: 'clue', text: reader.text(clue.text) } : null;
  }
  if (!id || findRow(store, id)?.trashed_at !== null) return null;

  const known = reader.row(id);
  if (sent)
    return reader.seesPicture(sent)
      ? { type: 'picture', picture: sent, name: known?.name ?? null }
      : null;
  if (!known) return null;
  const map = staticMap(reader, known);
  if (map)
    return {
      type: 'map',
      ...map,
      view: screenViewOf(store, id),
      open: openFrame(reader, id),
      tokens: tokensOn(reader, id),
    };
  const { kind, name } = known;
  const picture = reader.shownPicture(known.picture);
  const body = reader.text(reader.body(id), id);
  const level = levelAround(reader, known);
  const outermost = reader.holders(known).at(-1) ?? known;
  const realm = level === null ? null : { name: outermost.name, level };
  return { type: 'handout', kind, name, realm, picture, body, fields: filledFields(reader, id) };
}

/** The last roll that was not hidden, and only its outcomes: who rolled, the formula and the target can hold a hidden name or its numbers. */
function lastOpenRoll(store: Store): PlayerRoll[] | null {
  const [roll] = loggedRolls(store, 'WHERE NOT hidden ORDER BY id DESC LIMIT 1');
  return roll?.results.map(({ total, verdict }) => ({ total, success: verdict?.success })) ?? null;
}

function picturesIn(shown: Exhibit | null): (string | null)[] {
  if (!shown) return [];
  if (shown.type === 'map') return shown.tokens.map(({ picture }) => picture);
  if (shown.type === 'clue') return shown.text.pictures;
  if (shown.type !== 'handout') return [shown.picture];
  const texts = [shown.body, ...shown.fields.map(({ value }) => value)];
  return [shown.picture, ...texts.flatMap(({ pictures }) => pictures)];
}

const shownTurns = (reader: Reader): PlayerTurns | null =>
  readPlayRow(reader.store).shows_turns ? (knownFight(reader)?.turns ?? null) : null;

export const viewHandlers: Handlers<'players.screen'> = {
  'players.screen'({ store, reader }) {
    const { shows_date, shows_roll } = readPlayRow(store);
    const [now, calendar] = [campaignNow(store), campaignCalendar(store)];
    return {
      date: shows_date ? { day: formatLongDate(now, calendar), time: formatTime(now) } : null,
      exhibit: exhibit(reader),
      turns: shownTurns(reader),
      roll: shows_roll ? lastOpenRoll(store) : null,
    };
  },

  'players.screenPicture'({ reader }, { hash, part }) {
    const isShown =
      picturesIn(exhibit(reader)).includes(hash) ||
      shownTurns(reader)?.fighters.some((fighter) => fighter.picture === hash);
    const picture = isShown && reader.encodedPicture(hash, part);
    if (!picture) throw new Refusal('No such picture is on the player screen.');
    return picture;
  },

  'players.screenTile': {
    aside({ store, reader }, { id, tile }) {
      const { shown_id, shown_picture } = readPlayRow(store);
      const map = shown_id === id && !shown_picture && reader.row(id);
      if (!map || map.kind !== 'map') throw new Refusal('No such map is on the player screen.');
      return tileOf(reader, map, tile);
    },
  },
};
