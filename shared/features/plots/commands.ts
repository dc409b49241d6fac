import { z } from 'zod';
import { visibility } from '#shared/model/entry.ts';
import { keysOf, patch, requiredText, rowId, text, wholeNumber } from '#shared/values.ts';
import {
  type GameSession,
  type Line,
  LINE_TYPES,
  MAX_CAST,
  type Quest,
  QUEST_STATUSES,
  type QuestStatus,
  SEGMENTS,
  SESSION_STATUSES,
  type SessionHead,
} from './model.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';
import type { PlayerRef, StaticText } from '#shared/model/reader.ts';

const MAX_LINE_LENGTH = 2000;

function oneOf<Value extends string>(
  label: string,
  table: Record<Value, unknown>,
): z.ZodType<Value, Value> {
  const values = keysOf(table);
  return z.enum(values, { error: `${label} must be one of: ${values.join(', ')}.` });
}

export const questStatus = oneOf('The status of a quest', QUEST_STATUSES);
export const sessionStatus = oneOf('The status of a game session', SESSION_STATUSES);
export const lineType = oneOf('The type of a line', LINE_TYPES);
export const lineText = requiredText('A line', MAX_LINE_LENGTH);
const sceneNotes = text('The notes of a scene', 100_000);
export const recap = text('A recap', 100_000);
export const segments = wholeNumber('The number of segments', SEGMENTS.min, SEGMENTS.max);
export const filled = wholeNumber('The number of filled segments', 0, SEGMENTS.max);
export const realDate = z.iso.date({
  error: 'The date of a game session must be a real day, written like 2027-01-31.',
});

export interface PlayerQuest {
  status: QuestStatus;
  steps: { text: StaticText; done: boolean }[];
  clocks: { text: StaticText; segments: number; filled: number }[];
}

/** `about` and `session` are null unless players know that entry. */
export interface PlayerClue {
  text: StaticText;
  about: PlayerRef | null;
  session: PlayerRef | null;
}

export interface PlayerSession {
  date: string | null;
  recap: StaticText;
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
  'quest.listOpen': reads<{ total: number; quests: Quest[] }>()(() => z.strictObject(page)),
  'quest.update': writes()(() =>
    z.strictObject({ id, set: z.strictObject({ status: questStatus }), base }),
  ),

  'session.get': reads<GameSession>()(byId),
  /** The planned one with the earliest date. */
  'session.next': reads<GameSession | null>()(nothing),
  'session.update': writes()(() =>
    z.strictObject({
      id,
      set: z.strictObject({ status: sessionStatus, date: realDate.nullable(), recap }).partial(),
      base,
    }),
  ),
  /** Also marks the game session as played. Returns the one that took the lines. */
  'session.carryOver': writes<number>()(byId),

  'cast.add': writes()(() => members),
  'cast.remove': writes()(() => members),
  /** The game sessions that cast an entry, latest first. */
  'cast.sessions': reads<{ total: number; sessions: SessionHead[] }>()(() =>
    z.strictObject({ id, ...page }),
  ),
  'clue.about': reads<{ total: number; clues: (Line & { session: SessionHead })[] }>()(() =>
    z.strictObject({ id, ...page }),
  ),

  'plotLine.add': writes<number>()(() =>
    lineParts.extend({ entryId: rowId, type: lineType, text: lineText }),
  ),
  'plotLine.update': writes()(() => z.strictObject({ id, set: lineParts, base })),
  /** `to` counts from 0 among the entry's lines of the same type. */
  'plotLine.move': writes()(() => z.strictObject({ id, to: z.number().int().min(0) })),
  'plotLine.remove': writes()(byId),

  'players.quest': reads<PlayerQuest>()(byId),
  'players.session': reads<PlayerSession>()(byId),
  /** Every revealed clue, or those about one known entry; the last written comes first. */
  'players.clues': reads<{ total: number; clues: PlayerClue[] }>()(() =>
    z.strictObject({ aboutId: rowId.optional(), ...page }),
  ),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    plots: typeof plotCommands;
  }
}
