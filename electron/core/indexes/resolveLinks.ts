// To resolve a link is to rewrite `[[Ann]]` as `[[#12]]`, so that it survives a rename. That happens
// in the write that gives the name exactly one entry.
import { memoize, uniq } from 'es-toolkit';
import { z } from 'zod';
import {
  barAt,
  isNamed,
  mayHoldNamedLink,
  namedLinks,
  replaceLinks,
  type TextLink,
  writeLink,
} from '#shared/markdown/links.ts';
import { linkShapes } from '#shared/markdown/linkSyntax.ts';
import { sameOnceResolved } from '#shared/markdown/resolved.ts';
import { nameKey } from '#shared/text/fold.ts';
import { type EntryRow, findRow } from '../entries/read.ts';
import type { Store } from '../file/store.ts';
import type { Context } from '../handler.ts';
import { entriesChanged, keysTouched } from '../journal/touched.ts';
import { entryNamed, tableNamed, unmasks } from '../entries/linkNames.ts';
import type { Column } from '../file/table.ts';

type TextRow = Record<string, unknown>;

/** Null stands for the texts that belong to no entry, such as the notes of some events. */
export type Owner = number | null;

/** Whether the present write touched a table in which a text may belong to no entry. */
export function touchedOwnerlessTexts(store: Store): boolean {
  return store.tables.markdown
    .filter(
      ({ table }) => store.tables.get(table).columns.entry_id?.schema instanceof z.ZodNullable,
    )
    .some(({ table }) => keysTouched(store, table).length > 0);
}

/** Applies a change to each of an owner's texts that holds a link. True if any came out different. */
export function rewriteTexts(
  store: Store,
  owner: Owner,
  change: (text: string, column: Column) => string,
): boolean {
  let changed = false;
  for (const source of store.tables.markdown) {
    const { table, column } = source;
    const rows = store.rows<TextRow>(
      `SELECT rowid AS place, * FROM ${table} WHERE entry_id IS ? AND instr(${column}, '[[')`,
      owner,
    );
    for (const row of rows) {
      const text = change(String(row[column]), source);
      if (text === row[column]) continue;
      store.run(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`, text, row.place);
      changed = true;
    }
  }
  return changed;
}

const isAlias = (name: string, target: EntryRow): boolean => nameKey(name) !== nameKey(target.name);

/** A link that would unmask its entry stays as typed, even in hidden text, which may be revealed later. */
function resolveText(
  text: string,
  find: (name: string) => EntryRow | undefined,
  mayUnmask = false,
): string {
  const resolve = (link: TextLink): string | undefined => {
    const { name = '', bar = barAt(text, link.from) } = link;
    const target = find(name);
    if (!target || (!mayUnmask && unmasks(link, target.name))) return undefined;
    const label = link.label ?? (isAlias(name, target) ? name : undefined);
    return writeLink({ ...link, id: target.id, bar, label });
  };
  // Telling a link from one in code takes parsing, and most that are left by name stay so.
  if (!linkShapes(text).some((link) => isNamed(link) && resolve(link))) return text;
  return replaceLinks(text, resolve, namedLinks(text));
}

/**
 * Resolves the links in the owners' texts, and gives the entries whose text has changed. The index
 * of names must be up to date.
 */
export function resolveStoredLinks({ store, each, features }: Context, owners: Owner[]): number[] {
  const rowOf = (id: number | undefined): EntryRow | undefined =>
    id === undefined ? undefined : findRow(store, id);
  const find = memoize((name: string) => rowOf(entryNamed(store, name)));
  const findTableFirst = memoize((name: string) => rowOf(tableNamed(store, name)) ?? find(name));
  const around = features.find((feature) => feature.aroundRewrite)?.aroundRewrite?.(store);
  function resolveTextsOf(owner: Owner): boolean {
    return rewriteTexts(store, owner, (text, { rolled }) => {
      if (!mayHoldNamedLink(text)) return text;
      return resolveText(text, rolled ? findTableFirst : find, rolled);
    });
  }
  const changed: number[] = [];
  each('Resolving links', uniq(owners), (owner) => {
    const rewrite = (): boolean => resolveTextsOf(owner);
    if (owner === null) rewrite();
    else if (around?.(owner, rewrite) ?? rewrite()) changed.push(owner);
  });
  return changed;
}

/**
 * A name is saved as it is typed, so "Annabel" is "Ann" on the way. Each keystroke therefore takes
 * back the links that the earlier ones of its step have resolved.
 */
export function unresolveWhileRenaming({ store, journal }: Context, stepId: number): void {
  if (entriesChanged(store, 'name', 'aliases').length === 0) return;
  for (const { table, key, image } of journal.changesOf(stepId)) {
    for (const { column } of store.tables.markdown.filter((source) => source.table === table)) {
      const typed: unknown = JSON.parse(image ?? '{}')[column];
      const row: TextRow = JSON.parse(journal.currentImage(table, key) ?? '{}');
      if (sameOnceResolved(typed, row[column]))
        journal.write({ table, key, image: JSON.stringify({ ...row, [column]: typed }) });
    }
  }
}
