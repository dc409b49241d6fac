import { FIXTURES, type playerScreenCommands } from '#shared/features/playerScreen/commands.ts';
import { titleOf } from '#shared/features/plots/model.ts';
import { Refusal } from '#shared/refusal.ts';
import { requireRow, requireLive } from '#electron/core/entries/read.ts';
import { done, type HandlersOf } from '#electron/core/handler.ts';
import { plotLinesTable, requireLine } from '#electron/features/plots/index.ts';
import { knownFight } from '#electron/features/encounters/index.ts';
import { readPlayRow, writePlayRow } from '#electron/features/play/index.ts';
import { Reader } from '#electron/core/reader/reader.ts';
import { viewHandlers } from './view.ts';
import { entriesTable } from '#electron/core/tables.ts';

const NOTHING = { shown_id: null, shown_picture: null, shown_clue_id: null };

export const playerScreenHandlers: HandlersOf<typeof playerScreenCommands> = {
  ...viewHandlers,

  'screen.strangers'({ store }, { id }) {
    const { shows_turns, shown_id } = readPlayRow(store);
    const fight = shows_turns || shown_id ? knownFight(new Reader(store, 'players')) : undefined;
    return fight?.id === id && (shows_turns || fight.mapId === shown_id) ? fight.strangers : {};
  },

  'screen.show'({ store }, { id, pictureOnly }) {
    const { name, kind, picture, visibility } = requireRow(store, requireLive(store, id).id);
    if (!picture && (pictureOnly || kind === 'map'))
      throw new Refusal(`${name} has no picture to show.`);
    if (pictureOnly && picture && !new Reader(store, 'players').seesPicture(picture))
      throw new Refusal(`Fog covers the picture of ${name}. Show the map itself instead.`);
    writePlayRow(store, { ...NOTHING, shown_id: id, shown_picture: pictureOnly ? picture : null });
    if (pictureOnly) return done(`Show the picture of ${name} to players`);
    store.update(entriesTable, id, { visibility: 'players' });
    return done(`${visibility === 'players' ? 'Show' : 'Reveal and show'} ${name} to players`);
  },

  'screen.showClue'({ store }, { id }) {
    const line = requireLine(store, id);
    if (line.type !== 'clue') throw new Refusal(`“${titleOf(line)}” is not a clue.`);
    requireLive(store, line.entryId);
    if (new Reader(store, 'players').markdown(line.text) === '')
      throw new Refusal('All of that clue is marked as secret, so there is nothing to show.');
    store.update(plotLinesTable, id, { visibility: 'players' });
    writePlayRow(store, { ...NOTHING, shown_clue_id: id });
    return done(`Show the clue “${titleOf(line)}” to players`);
  },

  'screen.keep'({ store }, { fixture, shown }) {
    writePlayRow(store, { [`shows_${fixture}`]: Number(shown) });
    const what = FIXTURES[fixture];
    return done(shown ? `Show ${what} to players` : `Take ${what} off the player screen`);
  },

  'screen.clear'({ store }) {
    writePlayRow(store, NOTHING);
    return done('Blank the player screen');
  },
};
