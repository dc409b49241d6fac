import { chunk } from 'es-toolkit';
import { nameKey } from '../../../../shared/text/fold.ts';
import {
  findLinks,
  linkedIds,
  mayHoldNamedLink,
  namedLinks,
  replaceLinks,
} from '../../../../shared/markdown/links.ts';
import { createEntry } from '../../entries/create.ts';
import { findRow } from '../../entries/read.ts';
import { LISTED, type Store } from '../../file/store.ts';
import { SOURCES } from '../../indexes/words.ts';
import { entryNamed, resolveLinks } from '../../links/names.ts';
import type { Inspector, Problem } from './inspector.ts';

const CHECK = 'Broken links';

const textsWithLinks = (owners: string): string =>
  SOURCES.map(
    ({ table, column }) =>
      `SELECT entry_id AS id, ${column} AS text FROM ${table} WHERE entry_id ${owners} AND instr(${column}, '[[')`,
  ).join(' UNION ALL ');

const TEXTS_OF_MANY = textsWithLinks(`IN ${LISTED.replace('?', '@ids')}`);
const TEXTS = `SELECT text FROM (${textsWithLinks('= @id')})`;

/** Nearly every link is sound, so the index of links and a glance at each text rule most entries out. */
function suspects(store: Store, ids: number[]): number[] {
  return chunk([...new Set(ids)], 1000).flatMap((some) => {
    const listed = JSON.stringify(some);
    const dead = store.values<number>(
      `SELECT source_id FROM index_links LEFT JOIN entries e ON e.id = target_id
       WHERE source_id IN ${LISTED} AND (e.id IS NULL OR e.trashed_at IS NOT NULL)`,
      listed,
    );
    const loose = store
      .rows<{ id: number; text: string }>(TEXTS_OF_MANY, { ids: listed })
      .filter(({ text }) => mayHoldNamedLink(text));
    return [...new Set([...dead, ...loose.map(({ id }) => id)])];
  });
}

function rewrite(store: Store, id: number, change: (text: string) => string): void {
  for (const { table, column } of SOURCES) {
    const rows = store.rows<{ place: number; text: string }>(
      `SELECT rowid AS place, ${column} AS text FROM ${table} WHERE entry_id = ? AND instr(${column}, '[[')`,
      id,
    );
    for (const { place, text } of rows) {
      store.run(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`, change(text), place);
    }
  }
}

function deadLink(store: Store, id: number, targetId: number): Problem[] {
  const target = findRow(store, targetId);
  if (target?.trashed_at === null) return [];
  if (target) {
    const apply = (): void => store.update('entries', targetId, { trashed_at: null });
    const text = `Links to ${target.name}, which is in the trash.`;
    return [{ check: CHECK, text, fix: { label: 'Restore it', apply } }];
  }
  const unlink = (text: string): string =>
    replaceLinks(text, (link) =>
      link.id === targetId ? (link.label ?? 'a deleted entry') : undefined,
    );
  const fix = { label: 'Make it plain text', apply: () => rewrite(store, id, unlink) };
  return [{ check: CHECK, text: `Links to entry ${targetId}, which has been deleted.`, fix }];
}

/** `made` holds the notes made in this step, which the index of names does not have yet. */
function looseLink(store: Store, id: number, name: string, made: Map<string, number>): Problem {
  const key = nameKey(name);
  const namesakes = store.count('search_keys WHERE key = ?', key);
  function apply(): void {
    const target =
      entryNamed(store, name) ?? made.get(key) ?? createEntry(store, { kind: 'note', name });
    made.set(key, target);
    const find = (other: string): number | undefined =>
      nameKey(other) === key ? target : undefined;
    rewrite(store, id, (text) => resolveLinks(text, find).text);
  }
  const label = namesakes === 0 ? 'Make a note for it' : 'Link it by its name';
  return {
    check: CHECK,
    text: `The link [[${name}]] leads to no entry.`,
    fix: namesakes > 1 ? undefined : { label, apply },
  };
}

export const links: Inspector = {
  suspects,

  start(store) {
    const made = new Map<string, number>();
    return ({ id }) => {
      const texts = store.values<string>(TEXTS, { id });
      const names = new Set(texts.flatMap(namedLinks).flatMap(({ name }) => name ?? []));
      return [
        ...linkedIds(texts.flatMap(findLinks)).flatMap((target) => deadLink(store, id, target)),
        ...[...names].map((name) => looseLink(store, id, name, made)),
      ];
    };
  },
};
