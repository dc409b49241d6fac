import { z } from 'zod';
import { ATTITUDES } from '#shared/features/relations/model.ts';
import { visibility } from '#shared/model/entry.ts';
import { flag, id, integer, markdown, table, text } from '#electron/core/file/table.ts';

export const ranksTable = table('ranks', { id, entry_id: id, name: text, position: integer });

export const relationsTable = table('relations', {
  entry_id: id,
  type: text,
  other_id: id,
  mutual: flag,
  attitude: z.enum(ATTITUDES),
  note: markdown(),
  rank_id: id.nullable(),
  visibility,
});
