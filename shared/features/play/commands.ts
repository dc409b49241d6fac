import { z } from 'zod';
import type { Ref, Visibility } from '#shared/model/entry.ts';
import { patch, requiredText, rowId, wholeNumber } from '#shared/values.ts';
import type { GameSession } from '#shared/features/plots/model.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';
import { randomTableCommands } from '#shared/features/randomTables/commands.ts';
import type { TableResult } from '#shared/rules/dice/table.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { Fixture } from '#shared/features/playerScreen/commands.ts';

const quickNoteText = requiredText('A quick note', 10_000);

export interface QuickNote {
  id: number;
  /** Game time. */
  at: number;
  text: string;
}

export const happeningType = z.enum([
  'roll',
  'deed',
  'time',
  'reveal',
  'story',
  'fight',
  'blow',
  'pool',
]);

/** Something that the log records by itself. Its texts are plain. */
export interface Happening {
  type: z.infer<typeof happeningType>;
  text: string;
  /** The dice, or what came of it. */
  detail: string;
  figures: Figure[];
}

/** A quick note keeps its own id, and its text is Markdown. */
export type LoggedLine = QuickNote & { position: number } & (Happening | { type: 'note' });

/** What the play screen shows. */
export interface PlayState {
  /** The one that was chosen, while it is planned; otherwise the next planned one. */
  session: (Omit<GameSession, 'cast'> & { cast: CastMember[] }) | null;
  party: CastMember[];
  /** What stays on the player screen. */
  kept: Record<Fixture, boolean>;
}

export interface CastMember extends Ref {
  picture: string | null;
  visibility: Visibility;
}

export const playCommands = {
  'stage.get': reads<PlayState>()(nothing),
  /** Says whether the play screen is on show. It changes nothing in the file. */
  'stage.attend': reads<null>()(() => z.strictObject({ present: z.boolean() })),
  /** As `rolls.roll`, and during a game the results go into the log. */
  'stage.rollTable': writes<TableResult[]>()(randomTableCommands['rolls.roll'].input),
  /**
   * Gives the entry whose name this is. Any other text becomes a quick note. It is one command, so that
   * a window that closes at once has sent all there is to do.
   */
  'stage.enter': writes<number | null>()(() => z.strictObject({ text: quickNoteText })),
  'stage.chooseSession': writes()(byId),
  /** Makes an NPC where the party is, casts them in the current game session, and gives their id. */
  'stage.improvise': writes<number>()(() =>
    z.strictObject({ seed: wholeNumber('The seed', 0, 999_999_999) }),
  ),
  /** Prepares an encounter of the player characters and a foe, casts it, and gives its id. */
  'stage.improviseFight': writes<number>()(() => z.strictObject({ foeId: rowId.optional() })),

  /** Latest first. Without `id` it is the log of the evening, whether or not a game session is planned. */
  'log.list': reads<{ total: number; lines: LoggedLine[] }>()(() =>
    z.strictObject({ id: rowId.optional(), ...page }),
  ),
  'log.remove': writes()(byId),
  /** Adds to a game session's recap, as a secret, what it lacks of the log. Gives the game session's id. */
  'log.draftRecap': writes<number>()(() => z.strictObject({ id: rowId.optional() })),

  /** Goes to the current game session, which is made if there is none. */
  'quickNote.add': writes<number>()(() => z.strictObject({ text: quickNoteText })),
  'quickNote.update': writes()(() =>
    z.strictObject({
      id: rowId,
      set: z.strictObject({ text: quickNoteText }),
      base: patch.optional(),
    }),
  ),
  'quickNote.remove': writes()(byId),
  /** Of one game session, the last written first. */
  'quickNote.list': reads<{ total: number; notes: QuickNote[] }>()(() => byId().extend(page)),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    play: typeof playCommands;
  }
}
