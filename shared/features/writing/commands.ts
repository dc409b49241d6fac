import { z } from 'zod';
import { body, entryName, fieldName, kind, type Ref, tags } from '#shared/model/entry.ts';
import type { Kind } from '#shared/model/kinds.ts';
import { MAX_NAMES_TO_RESOLVE } from '#shared/model/links.ts';
import { patch, rowId } from '#shared/values.ts';
import type { Excerpt } from '#shared/text/excerpt.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';

/** What a text needs besides itself to be shown, by the ids that it links to and embeds. */
export interface LinkTargets {
  refs: Record<number, Pick<Ref, 'name' | 'kind'> & { trashed?: boolean }>;
  embeds: Record<number, string>;
}

export interface Mention extends Ref {
  excerpt: Excerpt;
}

export interface Template {
  id: number;
  name: string;
  /** A template of the kind `custom` is a kind of the user's own. */
  kind: Kind;
  body: string;
  fields: string[];
  tags: string[];
}

const id = rowId;
const templateParts = z.strictObject({
  name: entryName,
  body,
  fields: z.array(fieldName).max(200),
  tags,
});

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
  'link.backlinks': reads<{ total: number; entries: Mention[] }>()(z.strictObject({ id, ...page })),
  'link.mentions': reads<{ entries: Mention[]; more: boolean }>()(byId),
  /** Turns the first plain mention of an entry in another's notes into a link. */
  'link.mention': writes()(z.strictObject({ id, inId: rowId })),

  /** Stores a picture for use in a text, and gives its hash. */
  'attachment.add': writes<string>()(z.strictObject({ base64: z.string() })),

  /** Earlier texts of an entry, newest first, each with the real time at which it was replaced. */
  'version.list': reads<{ id: number; at: number; length: number }[]>()(byId),
  'version.get': reads<string>()(byId),
  'version.restore': writes()(byId),

  'pinned.list': reads<Ref[]>()(nothing),
  'pinned.set': writes()(z.strictObject({ id, pinned: z.boolean() })),
  'recent.list': reads<(Ref & { label: string; at: number })[]>()(nothing),

  'template.list': reads<Template[]>()(nothing),
  'template.add': writes<number>()(templateParts.partial().extend({ name: entryName, kind })),
  'template.update': writes()(
    z.strictObject({ id, set: templateParts.partial(), base: patch.optional() }),
  ),
  'template.remove': writes()(byId),
  /** Makes an entry from a template. */
  'template.use': writes<number>()(z.strictObject({ id, name: entryName.optional() })),
};
