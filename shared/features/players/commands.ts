import { z } from 'zod';
import { rowId, text } from '#shared/values.ts';
import { byId, reads } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';
import type { PlayerRef, PlayerText } from '#shared/model/reader.ts';

/** All that players may know of an entry. What is not listed here does not reach them. */
export interface PlayerEntry extends PlayerRef {
  picture: string | null;
  /** What holds it, nearest first, as far as they know each. */
  path: PlayerRef[];
  fields: { name: string; value: PlayerText }[];
  body: PlayerText;
  contents: PlayerRef[];
}

export const playerCommands = {
  /** Without text, everything that they know. */
  'players.search': reads<{ total: number; entries: PlayerRef[] }>()(
    z.strictObject({ text: text('A search', 500).default(''), ...page }),
  ),
  'players.entry': reads<PlayerEntry>()(byId),
  'players.picture': reads<{ mediaType: string; base64: string }>()(
    z.strictObject({ entryId: rowId, hash: z.string() }),
  ),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    players: typeof playerCommands;
  }
}
