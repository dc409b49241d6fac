import { z } from 'zod';
import type { Ref, Visibility } from '#shared/model/entry.ts';
import type { MapScale, Spot } from '#shared/features/maps/model.ts';
import { keysOf, patch, requiredText, rowId, wholeNumber } from '#shared/values.ts';
import type { GameSession } from '#shared/features/plots/model.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';
import type { StaticText } from '#shared/model/reader.ts';
import { printCommands } from '#shared/features/print/commands.ts';

const quickNoteText = requiredText('A quick note', 10_000);

export interface QuickNote {
  id: number;
  /** Game time. */
  at: number;
  text: string;
}

/** A map that is looked at and not handled. */
export interface StaticMap {
  name: string;
  picture: string;
  scale: MapScale | null;
  pins: (Spot & { name: string; note: StaticText; hidden: boolean })[];
}

export type Exhibit =
  /** The name is there only if players know the entry. */
  | { type: 'picture'; picture: string; name: string | null }
  | {
      type: 'handout';
      name: string;
      picture: string | null;
      body: StaticText;
      fields: { name: string; value: StaticText }[];
    }
  | ({ type: 'map' } & StaticMap)
  | { type: 'clue'; text: StaticText };

export interface PlayerTurns {
  when: string;
  /** In the order in which they act. */
  fighters: { name: string; acting: boolean; out: boolean }[];
}

export interface PlayerRoll {
  total: number;
  /** For a roll against a chance. */
  success?: boolean;
}

/** What can stay on the player screen beside whatever is shown. */
export const FIXTURES = { date: 'the date', turns: 'the turn order', roll: 'the last open roll' };
export type Fixture = keyof typeof FIXTURES;

/** All that the player screen is told. */
export interface PlayerScreen {
  date: { day: string; time: string } | null;
  exhibit: Exhibit | null;
  turns: PlayerTurns | null;
  /** One for each who rolled. */
  roll: PlayerRoll[] | null;
}

export interface Stage {
  /** The one that was chosen, while it is planned; otherwise the next planned one. */
  session: (Omit<GameSession, 'cast'> & { cast: CastMember[] }) | null;
  party: CastMember[];
  kept: Record<Fixture, boolean>;
}

export interface CastMember extends Ref {
  hasPicture: boolean;
  visibility: Visibility;
}

export const playCommands = {
  'stage.get': reads<Stage>()(nothing),
  'stage.chooseSession': writes()(byId),
  /** Makes an NPC where the party is, casts them in the current game session, and gives their id. */
  'stage.improvise': writes<number>()(
    z.strictObject({ seed: wholeNumber('The seed', 0, 999_999_999) }),
  ),

  /** A handout or map is revealed by being shown. A picture gives away nothing else of its entry. */
  'screen.show': writes()(z.strictObject({ id: rowId, pictureOnly: z.boolean().default(false) })),
  /** Also reveals the clue. */
  'screen.showClue': writes()(byId),
  'screen.keep': writes()(
    z.strictObject({ fixture: z.enum(keysOf(FIXTURES)), shown: z.boolean() }),
  ),
  /** Takes down the handout, picture, map or clue. */
  'screen.clear': writes()(nothing),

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

  'players.screen': reads<PlayerScreen>()(nothing),
  /** Only a picture that is on the player screen now. */
  'players.screenPicture': reads<{ mediaType: string; base64: string }>()(
    z.strictObject({ hash: z.string() }),
  ),

  ...printCommands,
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    play: typeof playCommands;
  }
}
