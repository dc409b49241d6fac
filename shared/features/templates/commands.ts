import { z } from 'zod';
import { body, entryName, fieldName, kind, tags } from '#shared/model/entry.ts';
import type { Kind } from '#shared/model/kinds.ts';
import { patch, rowId } from '#shared/values.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';

export interface Template {
  id: number;
  name: string;
  /** A template of the kind `custom` is a kind of the user's own. */
  kind: Kind;
  body: string;
  fields: string[];
  tags: string[];
}

const templateParts = z.strictObject({
  name: entryName,
  body,
  fields: z.array(fieldName).max(200),
  tags,
});

export const templateCommands = {
  'template.list': reads<Template[]>()(nothing),
  'template.add': writes<number>()(() => templateParts.partial().extend({ name: entryName, kind })),
  'template.update': writes()(() =>
    z.strictObject({ id: rowId, set: templateParts.partial(), base: patch.optional() }),
  ),
  'template.remove': writes()(byId),
  /** Makes an entry from a template. */
  'template.use': writes<number>()(() => z.strictObject({ id: rowId, name: entryName.optional() })),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    templates: typeof templateCommands;
  }
}
