import { z } from 'zod';
import { entryName, kind } from '#shared/model/entry.ts';
import { type Kind, LISTS } from '#shared/model/kinds.ts';
import {
  type Choice,
  type Column,
  columnKeys,
  type SavedView,
  type ListPage,
  listQuery,
  viewLayout,
} from '#shared/model/list.ts';
import type { Excerpt } from '#shared/text/excerpt.ts';
import { text } from '#shared/values.ts';
import { nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';

export interface SearchHit {
  id: number;
  name: string;
  kind: Kind;
  /** The name of what holds it, which tells namesakes apart. */
  where: string | null;
  /** A `slip` is a name one letter away from what was typed. */
  match: 'name' | 'text' | 'slip';
  snippet?: Excerpt;
}

const list = z.enum(LISTS);

export const listCommands = {
  search: reads<SearchHit[]>()(
    z.strictObject({
      text: text('A search', 500),
      kinds: z.array(kind).min(1).optional(),
      namesOnly: z.boolean().default(false),
      limit: z.number().int().min(1).max(1000).default(20),
    }),
  ),
  'table.page': reads<ListPage>()(
    z.strictObject({ query: listQuery, columns: columnKeys.default([]), ...page }),
  ),
  'table.ids': reads<number[]>()(z.strictObject({ query: listQuery })),
  'table.columns': reads<Column[]>()(z.strictObject({ list })),
  'table.choices': reads<Choice[]>()(z.strictObject({ list, key: z.string() })),
  'view.list': reads<SavedView[]>()(nothing),
  /** Replaces the view of the same name. */
  'view.save': writes()(z.strictObject({ name: entryName, layout: viewLayout })),
  'view.remove': writes()(z.strictObject({ list, name: entryName })),
};
