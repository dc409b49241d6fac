import { type Entry, type Field, VISIBILITY_NAMES } from '../../../shared/model/entry.ts';
import type { TableQuery } from '../../../shared/model/table.ts';
import type { Store } from '../file/store.ts';
import { withLinkNames } from '../links/names.ts';
import { knownFields, knownMarkdown, knownRef } from './known.ts';

/** A character as a roster file for players holds them. */
export interface PlayerLine {
  name: string;
  realm: string | undefined;
  fields: Pick<Field, 'name' | 'value'>[];
  body: string;
}

export function asPlayersSee(store: Store, entry: Entry): PlayerLine | undefined {
  if (!knownRef(store, entry.id)) return undefined;
  const readable = (text: string): string => withLinkNames(store, knownMarkdown(store, text));
  return {
    name: entry.name,
    realm: entry.path.every(({ id }) => knownRef(store, id)) ? entry.realm?.name : undefined,
    fields: knownFields(entry.fields).map(({ name, value }) => ({ name, value: readable(value) })),
    body: readable(entry.body),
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
