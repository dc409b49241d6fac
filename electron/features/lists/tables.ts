import { z } from 'zod';
import { LISTS } from '#shared/model/kinds.ts';
import { viewLayout } from '#shared/model/list.ts';
import { json, table, text } from '#electron/core/file/table.ts';
import { pointsAtEntries } from './columns.ts';

export const viewsTable = table(
  'views',
  {
    list: z.enum(LISTS),
    name: text,
    layout: json(viewLayout, {
      renumber({ query }, { newId }) {
        for (const filter of query.filters ?? []) {
          if (filter.key === 'folder')
            filter.anyOf &&= filter.anyOf.flatMap((id) => newId(Number(id), 'folders') ?? []);
          if (pointsAtEntries(query.list, filter.key))
            filter.anyOf &&= filter.anyOf.flatMap((id) => newId(Number(id)) ?? []);
        }
      },
    }),
  },
  { title: 'saved views' },
);
