import { z } from 'zod';
import { byId, reads, writes } from '#shared/contract/command.ts';
import { MAX_ENTRIES_AT_ONCE } from '#shared/contract/entries.ts';
import { entryName, type Ref } from '#shared/model/entry.ts';
import type { AttachedFile } from '#shared/model/file.ts';
import { requiredText, rowId, text, wholeNumber } from '#shared/values.ts';

const onDisk = z.strictObject({ name: entryName, path: requiredText('A path', 4096) });
const folderId = rowId.nullish();
const offset = z.int().min(0).default(0);

export interface GalleryPicture {
  hash: string;
  /** Of its own file, or else of an entry that shows it. */
  name: string;
}

export const fileCommands = {
  /** Makes an entry of a file, and gives its id. */
  'file.add': writes<number>()(() =>
    z.strictObject({ name: entryName, base64: z.string(), folderId }),
  ),
  /** The same for files on the core's disk, which are read a piece at a time. */
  'file.addFrom': writes<number[]>()(() =>
    z.strictObject({ files: z.array(onDisk).min(1).max(MAX_ENTRIES_AT_ONCE), folderId }),
  ),
  /** Gives a file new content, and keeps its name and the links to it. */
  'file.replace': writes()(() => onDisk.extend({ id: rowId })),
  'file.get': reads<AttachedFile | null>()(byId),

  /** Every picture in use, each once, the newest first. */
  'gallery.page': reads<{ total: number; pictures: GalleryPicture[] }>()(() =>
    z.strictObject({
      text: text('A search', 200).default(''),
      offset,
      limit: wholeNumber('The limit', 1, 200).default(60),
    }),
  ),
  /** The entries that hold a picture or show it. */
  'gallery.uses': reads<{ total: number; entries: Ref[] }>()(() =>
    z.strictObject({
      hash: z.string(),
      offset,
      limit: wholeNumber('The limit', 1, 200).default(20),
    }),
  ),

  /** Null also for a picture that fog withholds. */
  'players.file': reads<AttachedFile | null>()(byId),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    files: typeof fileCommands;
  }
}
