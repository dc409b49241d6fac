import { z } from 'zod';
import { KIND_IDS } from '#shared/model/kinds.ts';
import { type Ref } from '#shared/model/entry.ts';
import { requiredText, rowId } from '#shared/values.ts';
import { MAX_WORDS_TO_CHECK } from '#shared/markdown/spelling.ts';
import type { Excerpt } from '#shared/text/excerpt.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';
import type { LinkTargets } from '#shared/model/reader.ts';
import { MAX_NAMES_TO_RESOLVE } from '#shared/markdown/links.ts';

export interface Mention extends Ref {
  excerpt: Excerpt;
}

export const word = requiredText('A word');

export const writingCommands = {
  'link.targets': reads<LinkTargets>()(() =>
    z.strictObject({
      ids: z.array(rowId).max(100_000),
      embedIds: z.array(rowId).max(100_000).default([]),
    }),
  ),
  /** For each name, the entry that it means, or null where there is none or more than one. */
  'link.resolve': reads<(number | null)[]>()(() =>
    z.strictObject({
      names: z.array(z.string()).max(MAX_NAMES_TO_RESOLVE),
      /** Only entries of this kind count, and of several namesakes the oldest. */
      kind: z.enum(KIND_IDS).optional(),
    }),
  ),
  'link.backlinks': reads<{ total: number; entries: Mention[] }>()(() =>
    z.strictObject({ id: rowId, ...page }),
  ),
  'link.mentions': reads<{ entries: Mention[]; more: boolean }>()(byId),
  /** Turns the first plain mention of an entry in another's notes into a link. */
  'link.mention': writes()(() => z.strictObject({ id: rowId, inId: rowId })),

  /** Whether spelling is checked, and the words that were added to the dictionary. */
  'spelling.get': reads<{ on: boolean; words: string[] }>()(nothing),
  /** Those of the words that are part of an entry's name or alias. */
  'spelling.names': reads<string[]>()(() =>
    z.strictObject({ words: z.array(z.string()).max(MAX_WORDS_TO_CHECK) }),
  ),
  'spelling.switch': writes()(() => z.strictObject({ on: z.boolean() })),
  'spelling.add': writes()(() => z.strictObject({ word })),
  'spelling.remove': writes()(() => z.strictObject({ word })),

  /** Stores a picture for use in a text, and gives its hash. */
  'attachment.add': writes<string>()(() => z.strictObject({ base64: z.string() })),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    writing: typeof writingCommands;
  }
}
