import { z } from 'zod';
import { type Ref } from '#shared/model/entry.ts';
import { rowId } from '#shared/values.ts';
import type { Excerpt } from '#shared/text/excerpt.ts';
import { byId, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';
import type { LinkTargets } from '#shared/model/reader.ts';
import { MAX_NAMES_TO_RESOLVE } from '#shared/markdown/links.ts';

export interface Mention extends Ref {
  excerpt: Excerpt;
}

export const writingCommands = {
  'link.targets': reads<LinkTargets>()(
    z.strictObject({
      ids: z.array(rowId).max(100_000),
      embedIds: z.array(rowId).max(100_000).default([]),
    }),
  ),
  /** For each name, the entry that it means, or null where there is none or more than one. */
  'link.resolve': reads<(number | null)[]>()(
    z.strictObject({ names: z.array(z.string()).max(MAX_NAMES_TO_RESOLVE) }),
  ),
  'link.backlinks': reads<{ total: number; entries: Mention[] }>()(
    z.strictObject({ id: rowId, ...page }),
  ),
  'link.mentions': reads<{ entries: Mention[]; more: boolean }>()(byId),
  /** Turns the first plain mention of an entry in another's notes into a link. */
  'link.mention': writes()(z.strictObject({ id: rowId, inId: rowId })),

  /** Stores a picture for use in a text, and gives its hash. */
  'attachment.add': writes<string>()(z.strictObject({ base64: z.string() })),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    writing: typeof writingCommands;
  }
}
