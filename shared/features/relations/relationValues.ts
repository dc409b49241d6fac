import { z } from 'zod';
import { requiredText, text } from '#shared/values.ts';
import { ATTITUDES } from './model.ts';

export const attitude = z.enum(ATTITUDES, {
  error: `An attitude must be one of ${ATTITUDES.join(', ')}.`,
});
export const relationType = requiredText('The type of a relation', 60).transform((type) =>
  type.replace(/\s+/g, ' '),
);
export const relationNote = text('The note of a relation', 10_000);
export const rankName = requiredText('The name of a rank', 100);
