import type { Parsed } from '#shared/contract/index.ts';
import type { PlayerRelationPage } from '#shared/features/relations/commands.ts';
import type { Handlers } from '#electron/core/handler.ts';
import { IN_PART, pageOfRelations } from './lists.ts';
import type { Reader } from '#electron/core/reader/reader.ts';

function revealedRelations(
  reader: Reader,
  where: string,
  query: Parsed<'players.relations'>,
): PlayerRelationPage {
  const { name } = reader.require(query.id);
  const { total, ties } = pageOfRelations(reader, where, query);
  return {
    name,
    total,
    ties: ties.map(({ entryId, type, mutual, attitude, note, rank, other }) => ({
      type,
      outgoing: entryId === query.id,
      mutual,
      attitude,
      note: reader.text(note),
      rank,
      other: reader.require(other.id),
    })),
  };
}

export const playerRelationHandlers: Handlers<'players.members' | 'players.relations'> = {
  'players.members': ({ reader }, query) => revealedRelations(reader, IN_PART.members, query),
  'players.relations': ({ reader }, query) =>
    revealedRelations(reader, `NOT (${IN_PART.members})`, query),
};
