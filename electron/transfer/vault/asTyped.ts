// An imported note is exported as it was typed, wherever that still says what the entry does.
import { isEqual, memoize } from 'es-toolkit';
import { asText, changeFrontMatter, type Properties } from '#shared/markdown/frontMatter.ts';
import { readPointer } from '#shared/markdown/pointers.ts';
import { entryNamed, resolveLinks } from '#electron/core/entries/linkNames.ts';
import type { EntryRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { NoteFile } from '#electron/core/tables.ts';
import { Report } from '../report.ts';
import { meaningOf } from './keys.ts';
import type { Placed } from './layout.ts';
import { Linker } from './links.ts';

/** For a link or a picture as it is stored: how it was typed, if that still leads to the same place. */
export type Spelling = (stored: string) => string | undefined;

/** Reads the typed links again, as an import of the exported vault would. */
export function speller(
  store: Store,
  layout: Map<number, Placed>,
): (note: Placed, links: string) => Spelling {
  const byPath = new Map([...layout.values()].map((one) => [one.path, one]));
  const linker = new Linker(
    { source: { paths: [...byPath.keys()] }, report: new Report() },
    { pictureFile: (path) => byPath.get(path)?.picture ?? undefined },
  );
  for (const [path, target] of byPath) linker.notes.set(path, target);
  const named = memoize((name: string) => entryNamed(store, name));

  return (note, links) => {
    const typed = new Map<string, string[]>();
    for (const source of links.split('\n')) {
      const pointer = readPointer(source);
      const read = pointer && linker.pointer(pointer, source, note);
      if (!read) continue;
      const forms = [read, resolveLinks(read, named).text];
      // In a table, the bar that `[label](address)` gained is escaped.
      const inTable = source.endsWith(')') ? forms.map((one) => one.replace('|', '\\|')) : [];
      for (const stored of new Set([...forms, ...inTable]))
        if (typed.has(stored)) typed.get(stored)?.push(source);
        else typed.set(stored, [source]);
    }
    return (stored) => {
      const inOrder = typed.get(stored) ?? [];
      return inOrder.length > 1 ? inOrder.shift() : inOrder[0];
    };
  };
}

interface Present {
  row: EntryRow;
  /** The value of each field, by its key. */
  fields: Map<string, string>;
  /** Its picture is exported under a name of its own, which the front matter may give. */
  hasOwnFile: boolean;
  picture(): string | undefined;
}

/** A note's front matter, in which only the keys that no longer hold are written anew. */
export function frontMatterNow(
  file: NoteFile,
  properties: Properties,
  { row, fields, hasOwnFile, picture }: Present,
): string {
  const typed = new Map(Object.entries(properties).map(([key, value]) => [key, asText(value)]));
  const keysFor = (meaning: string): string[] =>
    [...typed.keys()].filter((key) => meaningOf(key) === meaning);
  const asRead = JSON.parse(file.as_read);
  const changes = new Map<string, Properties[string]>();
  const change = (meaning: string, value: unknown): void => {
    const [first = meaning, ...others] = keysFor(meaning).filter((key) => !fields.has(key));
    for (const key of others) changes.set(key, undefined);
    changes.set(first, value);
  };

  for (const key of typed.keys())
    if (!meaningOf(key) && !fields.has(key)) changes.set(key, undefined);
  for (const [key, value] of fields) if (value !== typed.get(key)) changes.set(key, value);
  for (const list of ['aliases', 'tags'] as const)
    if (!isEqual(JSON.parse(row[list]), asRead[list])) change(list, JSON.parse(row[list]));
  if (row.picture !== (asRead.picture ?? null) || (row.picture && !hasOwnFile))
    change('picture', picture());
  const revealed = row.visibility === 'players';
  if (revealed !== keysFor('visibility').some((key) => /^players$/i.test(typed.get(key) ?? '')))
    change('visibility', revealed ? 'players' : undefined);
  return changeFrontMatter(file.front_matter, changes);
}
