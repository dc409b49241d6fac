import { z } from 'zod';
import { visibility } from '#shared/model/entry.ts';
import { patch, rowId } from '#shared/values.ts';
import {
  type GameSession,
  type Line,
  MAX_CAST,
  type Quest,
  type QuestStatus,
  type SessionHead,
} from './model.ts';
import {
  filled,
  lineText,
  lineType,
  questStatus,
  realDate,
  recap,
  sceneNotes,
  segments,
  sessionStatus,
} from './plotValues.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';
import type { PlayerRef, PlayerText } from '#shared/model/reader.ts';

export interface PlayerQuest {
  status: QuestStatus;
  steps: { text: PlayerText; done: boolean }[];
  clocks: { text: PlayerText; segments: number; filled: number }[];
}

/** `about` and `session` are null unless players know that entry. */
export interface PlayerClue {
  text: PlayerText;
  about: PlayerRef | null;
  session: PlayerRef | null;
}

export interface PlayerSession {
  date: string | null;
  recap: PlayerText;
  clues: PlayerClue[];
}

const id = rowId;
const base = patch.optional();
const members = z.strictObject({
  id,
  memberIds: z.array(rowId).min(1).max(MAX_CAST, `A cast holds at most ${MAX_CAST} entries.`),
});

const lineParts = z
  .strictObject({
    text: lineText,
    notes: sceneNotes,
    done: z.boolean(),
    visibility,
    segments,
    filled,
    aboutId: rowId.nullable(),
  })
  .partial();
export type LineParts = z.infer<typeof lineParts>;

export const plotCommands = {
  'quest.get': reads<Quest>()(byId),
  /** Oldest first. */
  'quest.listOpen': reads<{ total: number; quests: Quest[] }>()(z.strictObject(page)),
  'quest.update': writes()(
    z.strictObject({ id, set: z.strictObject({ status: questStatus }), base }),
  ),

  'session.get': reads<GameSession>()(byId),
  /** The planned one with the earliest date. */
  'session.next': reads<GameSession | null>()(nothing),
  'session.update': writes()(
    z.strictObject({
      id,
      set: z.strictObject({ status: sessionStatus, date: realDate.nullable(), recap }).partial(),
      base,
    }),
  ),
  /** Also marks the game session as played. Returns the one that took the lines. */
  'session.carryOver': writes<number>()(byId),

  'cast.add': writes()(members),
  'cast.remove': writes()(members),
  /** The game sessions that cast an entry, latest first. */
  'cast.sessions': reads<{ total: number; sessions: SessionHead[] }>()(
    z.strictObject({ id, ...page }),
  ),
  'clue.about': reads<{ total: number; clues: (Line & { session: SessionHead })[] }>()(
    z.strictObject({ id, ...page }),
  ),

  'plotLine.add': writes<number>()(
    lineParts.extend({ entryId: rowId, type: lineType, text: lineText }),
  ),
  'plotLine.update': writes()(z.strictObject({ id, set: lineParts, base })),
  /** `to` counts from 0 among the entry's lines of the same type. */
  'plotLine.move': writes()(z.strictObject({ id, to: z.number().int().min(0) })),
  'plotLine.remove': writes()(byId),

  'players.quest': reads<PlayerQuest>()(byId),
  'players.session': reads<PlayerSession>()(byId),
  /** Every revealed clue, or those about one known entry; the last written comes first. */
  'players.clues': reads<{ total: number; clues: PlayerClue[] }>()(
    z.strictObject({ aboutId: rowId.optional(), ...page }),
  ),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    plots: typeof plotCommands;
  }
}
