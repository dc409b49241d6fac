import { z } from 'zod';
import { keysOf, requiredText, text, wholeNumber } from '#shared/values.ts';
import { LINE_TYPES, QUEST_STATUSES, SEGMENTS, SESSION_STATUSES } from './model.ts';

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
export const sceneNotes = text('The notes of a scene', 100_000);
export const recap = text('A recap', 100_000);
export const segments = wholeNumber('The number of segments', SEGMENTS.min, SEGMENTS.max);
export const filled = wholeNumber('The number of filled segments', 0, SEGMENTS.max);
export const realDate = z.iso.date({
  error: 'The date of a game session must be a real day, written like 2027-01-31.',
});
