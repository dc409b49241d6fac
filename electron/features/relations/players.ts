import type { Parsed } from '#shared/contract/index.ts';
import type { playerTieCommands, PlayerTies } from '#shared/features/relations/commands.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { HandlersOf } from '#electron/core/handler.ts';
import { IN_PART, pageOfTies } from './lists.ts';
import { isKnown, knownText, requireKnown } from '#electron/features/players/known.ts';

/** The condition is part of the query, so that neither the total nor the pages betray a secret. */
function knownTies(store: Store, where: string, query: Parsed<'players.relations'>): PlayerTies {
  const { name } = requireKnown(store, query.id);
  const { total, ties } = pageOfTies(
    store,
    `r.visibility = 'players' AND ${isKnown('e')} AND (${where})`,
    query,
  );
  return {
    name,
    total,
    ties: ties.map(({ entryId, type, mutual, attitude, note, rank, other }) => ({
      type,
      outgoing: entryId === query.id,
      mutual,
      attitude,
      note: knownText(store, note),
      rank,
      other: requireKnown(store, other.id),
    })),
  };
}

export const playerTieHandlers: HandlersOf<typeof playerTieCommands> = {
  'players.members': ({ store }, query) => knownTies(store, IN_PART.members, query),
  'players.relations': ({ store }, query) => knownTies(store, `NOT (${IN_PART.members})`, query),
};
