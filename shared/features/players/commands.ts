import { z } from 'zod';
import { text } from '#shared/values.ts';
import { byId, reads } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';
import type { Profile } from '#shared/features/print/commands.ts';
import type { PlayerRef, StaticText } from '#shared/model/reader.ts';

export interface PicturedRef extends PlayerRef {
  picture: string | null;
}

/** All that players may know of an entry. What is not listed here does not reach them. */
export interface PlayerEntry extends PicturedRef, Pick<Profile, 'level' | 'sheets'> {
  /** What holds it, nearest first, as far as they know each. */
  path: PlayerRef[];
  fields: { name: string; value: StaticText }[];
  body: StaticText;
  contents: PicturedRef[];
}

export const playerCommands = {
  /** Without text, everything that they know. */
  'players.search': reads<{ total: number; entries: PicturedRef[] }>()(() =>
    z.strictObject({ text: text('A search', 500).default(''), ...page }),
  ),
  'players.entry': reads<PlayerEntry>()(byId),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    players: typeof playerCommands;
  }
}
