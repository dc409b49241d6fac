import { z } from 'zod';
import { entryName } from '#shared/model/entry.ts';
import { LISTS } from '#shared/model/kinds.ts';
import {
  type Choice,
  type Column,
  columnKeys,
  type SavedView,
  type ListPage,
  listQuery,
  viewLayout,
} from '#shared/model/list.ts';
import { nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';

const list = z.enum(LISTS);

export const listCommands = {
  'table.page': reads<ListPage>()(() =>
    z.strictObject({ query: listQuery, columns: columnKeys.default([]), ...page }),
  ),
  'table.ids': reads<number[]>()(() => z.strictObject({ query: listQuery })),
  'table.columns': reads<Column[]>()(() => z.strictObject({ list })),
  'table.choices': reads<Choice[]>()(() => z.strictObject({ list, key: z.string() })),
  'view.list': reads<SavedView[]>()(nothing),
  /** Replaces the view of the same name. */
  'view.save': writes()(() => z.strictObject({ name: entryName, layout: viewLayout })),
  'view.remove': writes()(() => z.strictObject({ list, name: entryName })),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    lists: typeof listCommands;
  }
}
