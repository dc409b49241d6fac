import type { Parsed } from '#shared/contract/index.ts';
import type { playerTieCommands, PlayerTies } from '#shared/features/relations/commands.ts';
import type { HandlersOf } from '#electron/core/handler.ts';
import { IN_PART, pageOfTies } from './lists.ts';
import type { Reader } from '#electron/core/reader/reader.ts';

function knownTies(reader: Reader, where: string, query: Parsed<'players.relations'>): PlayerTies {
  const { name } = reader.require(query.id);
  const { total, ties } = pageOfTies(reader, where, query);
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

export const playerTieHandlers: HandlersOf<typeof playerTieCommands> = {
  'players.members': ({ reader }, query) => knownTies(reader, IN_PART.members, query),
  'players.relations': ({ reader }, query) => knownTies(reader, `NOT (${IN_PART.members})`, query),
};
