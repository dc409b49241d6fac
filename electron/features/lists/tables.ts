import { z } from 'zod';
import { LISTS } from '#shared/model/kinds.ts';
import { viewLayout } from '#shared/model/list.ts';
import { json, table, text } from '#electron/core/file/table.ts';

/** The columns of lists whose cells are entries. */
const ENTRY_FILTERS = ['realm', 'place', 'origin', 'factions', 'groups'];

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
          if (ENTRY_FILTERS.includes(filter.key))
            filter.anyOf &&= filter.anyOf.flatMap((id) => newId(Number(id)) ?? []);
        }
      },
    }),
  },
  { title: 'saved views' },
);
