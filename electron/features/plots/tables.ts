// A quest or game session has no row of its own until one of its values is first set.
import { z } from 'zod';
import {
  filled,
  lineType,
  questStatus,
  realDate,
  segments,
  sessionStatus,
} from '#shared/features/plots/commands.ts';
import { visibility } from '#shared/model/entry.ts';
import { flag, id, integer, markdown, table } from '#electron/core/file/table.ts';

export const questsTable = table('quests', { entry_id: id, status: questStatus });

export const gameSessionsTable = table('game_sessions', {
  entry_id: id,
  status: sessionStatus,
  date: realDate.nullable(),
  recap: markdown(),
});

export const castMembersTable = table('cast_members', {
  entry_id: id,
  member_id: id,
  position: integer,
});

export const plotLinesTable = table('plot_lines', {
  id,
  entry_id: id,
  type: lineType,
  position: integer,
  text: markdown(),
  notes: markdown(),
  done: flag,
  visibility,
  /** Zero for any line but a clock. */
  segments: z.literal(0).or(segments),
  filled,
  about_id: id.nullable(),
  carried_from_id: id.nullable(),
});
