import { z } from 'zod';
import {
  aliases,
  body,
  type Entry,
  entryDraft,
  entryName,
  fieldName,
  fieldValue,
  kind,
  type Ref,
  tags,
  visibility,
} from '#shared/model/entry.ts';
import { patch, rowId } from '#shared/values.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { byId, nothing, reads, writes } from './command.ts';

export const MAX_ENTRIES_AT_ONCE = 250_000;

const id = rowId;

const byteCount = z.int().min(0);

export interface PictureRead {
  mediaType: string;
  /** Of the whole. */
  size: number;
  base64?: string;
  /** In place of `base64`, for a host that asks for a `part`. It may come short, and is absent past the end. */
  bytes?: Uint8Array;
}

export const readsPicture = reads<PictureRead>()(() =>
  z.strictObject({
    hash: z.string(),
    part: z.strictObject({ start: byteCount, length: byteCount }).optional(),
  }),
);

export const ids = z.array(rowId).min(1).max(MAX_ENTRIES_AT_ONCE);
/** The values that the edit started from. If the stored ones differ, the edit is refused. */
const base = patch.optional();

export const page = {
  offset: z.number().int().min(0).default(0),
  limit: z.number().int().min(0).max(1000).default(100),
};

export const entryCommands = {
  'entry.get': reads<Entry>()(byId),
  /** Enough to name it. Null if there is no such entry. */
  'entry.face': reads<Ref | null>()(byId),
  'entry.create': writes<number[]>()(() =>
    z.strictObject({ entries: z.array(entryDraft).min(1).max(MAX_ENTRIES_AT_ONCE) }),
  ),
  'entry.update': writes()(() =>
    z.strictObject({
      id,
      set: z
        .strictObject({
          name: entryName,
          kind,
          aliases,
          tags,
          body,
          originId: rowId.nullable(),
          details: patch,
        })
        .partial(),
      base,
    }),
  ),
  'entry.move': writes()(() => z.strictObject({ ids, placeId: rowId.nullable() })),
  /** For the kind `custom`, `kindId` names the template that defines it. */
  'entry.changeKind': writes()(() => z.strictObject({ ids, kind, kindId: rowId.optional() })),
  'entry.tag': writes()(() =>
    z.strictObject({ ids, add: tags.default([]), remove: tags.default([]) }),
  ),
  'entry.reveal': writes()(() => z.strictObject({ ids, visibility })),

  'trash.add': writes()(() => z.strictObject({ ids })),
  'trash.restore': writes()(() => z.strictObject({ ids })),
  /** How many entries that are not in the trash stand inside these, however deep. */
  'trash.residents': reads<number>()(() => z.strictObject({ ids })),
  'trash.empty': writes()(nothing),
  'trash.list': reads<{ total: number; entries: (Ref & { trashedAt: number })[] }>()(() =>
    z.strictObject(page),
  ),

  'field.set': writes()(() => z.strictObject({ ids, name: fieldName, value: fieldValue })),
  'field.update': writes()(() =>
    z.strictObject({
      id,
      set: z.strictObject({ name: fieldName, value: fieldValue, visibility }).partial(),
      base,
    }),
  ),
  'field.remove': writes()(byId),

  'pinned.list': reads<Ref[]>()(nothing),
  'pinned.set': writes()(() => z.strictObject({ id, pinned: z.boolean() })),
  'recent.list': reads<(Ref & { label: string; at: number })[]>()(nothing),
  /** The entries that were made last, the newest first. Files are left out, since an import adds them last. */
  'recent.created': reads<Ref[]>()(nothing),

  'picture.set': writes()(() => z.strictObject({ id, base64: z.string().nullable() })),
  /** The content of a picture or an attached file. Windows get it by its address. */
  'picture.get': readsPicture,

  'sheet.update': writes()(() => z.strictObject({ ids, system: z.string(), patch, base })),
  'sheet.figures': reads<Record<string, Figure>>()(() =>
    z.strictObject({ id, system: z.string() }),
  ),
};
