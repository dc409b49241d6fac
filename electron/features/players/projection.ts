import { type Entry, type Field } from '#shared/model/entry.ts';
import type { Store } from '#electron/core/file/store.ts';
import { withLinkNames } from '#electron/core/entries/linkNames.ts';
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
