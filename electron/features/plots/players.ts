import type { PlayerText } from '#shared/features/players/commands.ts';
import type { PlayerClue, plotCommands } from '#shared/features/plots/commands.ts';
import type { Line, LineType } from '#shared/features/plots/model.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { HandlersOf } from '#electron/core/handler.ts';
import { linesOf, questHead, recapOf, sessionHead } from './read.ts';
import {
  knownMarkdown,
  knownRef,
  knownText,
  requireKnown,
} from '#electron/features/players/known.ts';

type PlayerCommands = Pick<
  typeof plotCommands,
  Extract<keyof typeof plotCommands, `players.${string}`>
>;

/** A line that is nothing but a secret is left out, so that no gap gives it away. */
const hasWords = ({ text }: { text: PlayerText }): boolean => text.markdown !== '';

function revealedLines(store: Store, id: number, type: LineType): Line[] {
  return linesOf(store, id, type).filter(({ visibility }) => visibility === 'players');
}

function toClue(store: Store, text: string, aboutId: number | null, sessionId: number): PlayerClue {
  return {
    text: knownText(store, text),
    about: knownRef(store, aboutId) ?? null,
    session: knownRef(store, sessionId) ?? null,
  };
}

export const playerPlotHandlers: HandlersOf<PlayerCommands> = {
  'players.quest'({ store }, { id }) {
    requireKnown(store, id);
    return {
      status: questHead(store, id).status,
      steps: revealedLines(store, id, 'step')
        .map(({ text, done }) => ({ text: knownText(store, text), done }))
        .filter(hasWords),
      clocks: revealedLines(store, id, 'clock')
        .map(({ text, segments, filled }) => ({ text: knownText(store, text), segments, filled }))
        .filter(hasWords),
    };
  },

  'players.session'({ store }, { id }) {
    requireKnown(store, id);
    return {
      date: sessionHead(store, id).date,
      recap: knownText(store, recapOf(store, id)),
      clues: revealedLines(store, id, 'clue')
        .map(({ text, about }) => toClue(store, text, about?.id ?? null, id))
        .filter(hasWords),
    };
  },

  'players.clues'({ store }, { aboutId, offset, limit }) {
    const about = aboutId === undefined ? [] : [requireKnown(store, aboutId).id];
    // All are read before one page is cut, so that the total counts no wholly secret clue.
    const rows = store
      .rows<{ text: string; about_id: number | null; entry_id: number }>(
        `SELECT l.text, l.about_id, l.entry_id FROM plot_lines l JOIN entries e ON e.id = l.entry_id
         WHERE l.type = 'clue' AND l.visibility = 'players' AND e.trashed_at IS NULL
         ${about.length > 0 ? 'AND l.about_id = ?' : ''} ORDER BY l.id DESC`,
        ...about,
      )
      .filter(({ text }) => knownMarkdown(store, text) !== '');
    return {
      total: rows.length,
      clues: rows
        .slice(offset, offset + limit)
        .map((row) => toClue(store, row.text, row.about_id, row.entry_id)),
    };
  },
};
