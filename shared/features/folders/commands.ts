import { z } from 'zod';
import { reads, writes } from '#shared/contract/command.ts';
import { MAX_ENTRIES_AT_ONCE, page } from '#shared/contract/entries.ts';
import {
  type Folder,
  folderName,
  folderNames,
  type Visibility,
  visibility,
} from '#shared/model/entry.ts';
import type { Kind } from '#shared/model/kinds.ts';
import { rowId, text } from '#shared/values.ts';

/** A folder or an entry, as a line of the tree. */
export interface TreeRow {
  id: number;
  kind: Kind | 'folder';
  name: string;
  visibility: Visibility;
  picture?: string | null;
  parentId: number | null;
  /** 1 at the top. */
  level: number;
  /** Its place among its siblings, from 1, and their number. */
  position: number;
  siblings: number;
  /** For a folder, or in the tree by place: how many lines stand directly under it. */
  holds?: number;
}

const some = z.array(rowId).max(MAX_ENTRIES_AT_ONCE).default([]);
/** Entries by `ids`, and folders with all that they hold. */
const items = { ids: some, folderIds: some };
export type Items = Record<keyof typeof items, number[]>;

const by = z.enum(['folder', 'place', 'kind']);
export type TreeBy = z.infer<typeof by>;

/** Which tree it is, and the lines whose contents it shows. */
const view = { by: by.default('folder'), open: some };
export interface TreeView {
  by: TreeBy;
  open: number[];
}
/** Null is the top. */
const folder = rowId.nullable().default(null);
const index = z.int().min(0);

export const folderCommands = {
  /** Folders come before entries, each in the order of their names. */
  'folder.tree': reads<{ total: number; offset: number; rows: TreeRow[] }>()(() =>
    z.strictObject({ ...view, ...page }),
  ),
  /** The line of the tree on which a folder or an entry stands, or null if it is not shown. */
  'folder.locate': reads<number | null>()(() =>
    z.strictObject({ ...view, id: rowId, isFolder: z.boolean() }),
  ),
  /** The first line from `from` on whose name starts with the text. It goes round at the end. */
  'folder.seek': reads<number | null>()(() =>
    z.strictObject({ ...view, from: index, text: text('A name', 255) }),
  ),
  /** What stands on these lines of the tree, both included. */
  'folder.range': reads<Items>()(() => z.strictObject({ ...view, from: index, to: index })),
  /** Up to 50 folders in whose paths each typed word begins some word. */
  'folder.search': reads<{ id: number; path: string }[]>()(() =>
    z.strictObject({ text: text('A search', 500) }),
  ),

  /** Gives the folder at a path such as "People/Nobles", and makes what is missing of it. */
  'folder.ensure': writes<number | null>()(() =>
    z.strictObject({ path: folderNames, parentId: folder }),
  ),
  /** Always makes a folder. A name that is taken gets a number. */
  'folder.create': writes<number>()(() => z.strictObject({ name: folderName, parentId: folder })),
  'folder.rename': writes()(() => z.strictObject({ id: rowId, name: folderName })),
  /** Into the folder `to`, or into the one at `path` inside it, which is made if need be. Gives that folder's trail. */
  'folder.move': writes<Folder[]>()(() =>
    z.strictObject({ ...items, to: folder, path: folderNames.optional() }),
  ),
  'folder.reveal': writes()(() => z.strictObject({ ...items, visibility })),
  /** The entries go to the trash, and are restored to the nearest folder that is left. */
  'folder.delete': writes()(() => z.strictObject(items)),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    folders: typeof folderCommands;
  }
}
