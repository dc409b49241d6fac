import { z } from 'zod';
import type { Ref, Visibility } from '#shared/model/entry.ts';
import { patch, requiredText, rowId, wholeNumber } from '#shared/values.ts';
import type { GameSession } from '#shared/features/plots/model.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';
import type { Fixture } from '#shared/features/playerScreen/commands.ts';

const quickNoteText = requiredText('A quick note', 10_000);

export interface QuickNote {
  id: number;
  /** Game time. */
  at: number;
  text: string;
}

/** What the play screen shows. */
export interface PlayState {
  /** The one that was chosen, while it is planned; otherwise the next planned one. */
  session: (Omit<GameSession, 'cast'> & { cast: CastMember[] }) | null;
  party: CastMember[];
  /** What stays on the player screen. */
  kept: Record<Fixture, boolean>;
}

export interface CastMember extends Ref {
  hasPicture: boolean;
  visibility: Visibility;
}

export const playCommands = {
  'stage.get': reads<PlayState>()(nothing),
  'stage.chooseSession': writes()(byId),
  /** Makes an NPC where the party is, casts them in the current game session, and gives their id. */
  'stage.improvise': writes<number>()(
    z.strictObject({ seed: wholeNumber('The seed', 0, 999_999_999) }),
  ),

  /** Goes to the current game session, which is made if there is none. */
  'quickNote.add': writes<number>()(z.strictObject({ text: quickNoteText })),
  'quickNote.update': writes()(
    z.strictObject({
      id: rowId,
      set: z.strictObject({ text: quickNoteText }),
      base: patch.optional(),
    }),
  ),
  'quickNote.remove': writes()(byId),
  /** Of one game session, the last written first. */
  'quickNote.list': reads<{ total: number; notes: QuickNote[] }>()(byId.extend(page)),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    play: typeof playCommands;
  }
}
