import type { Parsed } from '#shared/contract/index.ts';
import type {
  playerRelationCommands,
  PlayerRelationPage,
} from '#shared/features/relations/commands.ts';
import type { HandlersOf } from '#electron/core/handler.ts';
import { IN_PART, pageOfRelations } from './lists.ts';
import type { Reader } from '#electron/core/reader/reader.ts';

function knownRelations(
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
      note: reader.textWithPictures(note),
      rank,
      other: reader.require(other.id),
    })),
  };
}

export const playerRelationHandlers: HandlersOf<typeof playerRelationCommands> = {
  'players.members': ({ reader }, query) => knownRelations(reader, IN_PART.members, query),
  'players.relations': ({ reader }, query) =>
    knownRelations(reader, `NOT (${IN_PART.members})`, query),
};
