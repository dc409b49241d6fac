import type { PlayerClue } from '#shared/features/plots/commands.ts';
import type { Handlers } from '#electron/core/handler.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { type ClueRow, readableClues, readableLines } from './known.ts';
import { linesOf, readQuest, recapOf, sessionHead } from './read.ts';

const toClue = (reader: Reader, { text, aboutId, sessionId }: ClueRow): PlayerClue => ({
  text: reader.text(text),
  about: reader.ref(aboutId) ?? null,
  session: reader.ref(sessionId) ?? null,
});

export const playerPlotHandlers: Handlers<`players.${'quest' | 'session' | 'clues'}`> = {
  'players.quest'({ store, reader }, { id }) {
    const { status, steps, clocks } = readQuest(store, reader.require(id).id);
    return {
      status,
      steps: readableLines(reader, steps).map(({ text, done }) => ({
        text: reader.text(text),
        done,
      })),
      clocks: readableLines(reader, clocks).map(({ text, segments, filled }) => ({
        text: reader.text(text),
        segments,
        filled,
      })),
    };
  },

  'players.session': ({ store, reader }, { id }) => ({
    date: sessionHead(store, reader.require(id).id).date,
    recap: reader.text(recapOf(store, id)),
    clues: readableLines(reader, linesOf(store, id, 'clue')).map(({ text, about }) =>
      toClue(reader, { text, aboutId: about?.id ?? null, sessionId: id }),
    ),
  }),

  'players.clues'({ reader }, { aboutId, offset, limit }) {
    // All are read before one page is cut, so that the total counts no wholly secret clue.
    const clues =
      aboutId === undefined
        ? readableClues(reader, 'TRUE')
        : readableClues(reader, 'l.about_id = ?', reader.require(aboutId).id);
    const page = clues.toReversed().slice(offset, offset + limit);
    return { total: clues.length, clues: page.map((clue) => toClue(reader, clue)) };
  },
};
