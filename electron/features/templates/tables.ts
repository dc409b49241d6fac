import { z } from 'zod';
import { fieldName, kind, tags } from '#shared/model/entry.ts';
import { id, json, table, text } from '#electron/core/file/table.ts';

export const templatesTable = table('templates', {
  id,
  name: text,
  kind,
  body: text,
  fields: json(z.array(fieldName)),
  tags: json(tags),
});
