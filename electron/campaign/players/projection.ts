import { type Entry, type Field, VISIBILITY_NAMES } from '../../../shared/model/entry.ts';
import type { TableQuery } from '../../../shared/model/table.ts';
import type { Store } from '../file/store.ts';
import { requireRow } from '../entries/read.ts';
import { withoutSecrets } from './secrets.ts';

/** All that players may know of an entry. What is not listed here does not reach them. */
export interface PlayerEntry {
  name: string;
  realm: string | undefined;
  fields: Pick<Field, 'name' | 'value'>[];
  body: string;
}

export function asPlayersSee(store: Store, entry: Entry): PlayerEntry | undefined {
  const revealed = ({ id }: { id: number }): boolean => {
    const row = requireRow(store, id);
    return row.visibility === 'players' && row.trashed_at === null;
  };
  if (!revealed(entry)) return undefined;
  return {
    name: entry.name,
    // Someone in a hidden place has hidden whereabouts.
    realm: entry.path.every(revealed) ? entry.realm?.name : undefined,
    fields: entry.fields
      .filter((field) => field.visibility === 'players')
      .map(({ name, value }) => ({ name, value: withoutSecrets(value) })),
    body: withoutSecrets(entry.body),
  };
}

/** In name order, because an order by a hidden value would give that value away. */
export function revealedOnly({ list, text, filters = [] }: TableQuery): TableQuery {
  return {
    list,
    text,
    filters: [...filters, { key: 'visibility', anyOf: [VISIBILITY_NAMES.players] }],
  };
}
