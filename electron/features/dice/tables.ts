import { z } from 'zod';
import { instant } from '#shared/model/instant.ts';
import { flag, id, json, table, text } from '#electron/core/file/table.ts';

const result = z.object({
  who: text.optional(),
  total: z.number(),
  working: text,
  verdict: z.object({ target: z.number(), success: z.boolean(), margin: z.number() }).optional(),
  cards: z.array(text).optional(),
});

export const diceRollsTable = table('dice_rolls', {
  id,
  at: instant,
  formula: text,
  hidden: { schema: flag, toggled: true },
  results: json(z.array(result), { exportedAsText: true }),
});
