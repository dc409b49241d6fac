import { uniq } from 'es-toolkit';
import { isNamed, linkedIds, replaceLinks, type TextLink } from '#shared/markdown/links.ts';
import { linkShapes } from '#shared/markdown/linkSyntax.ts';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import { nameKey } from '#shared/text/fold.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import { findRow } from '#electron/core/entries/read.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import { rewriteTexts } from '#electron/core/indexes/resolveLinks.ts';
import { IN_RANGE } from '#electron/core/indexes/storedEntry.ts';
import type { Inspector, Problem } from './inspector.ts';
import { entriesTable } from '#electron/core/tables.ts';

const CHECK = 'Broken links';
const DELETED = 'a deleted entry';
const INDEXED = `SELECT source_id AS entry_id, target_id AS target FROM index_links WHERE source_id ${IN_RANGE}
  UNION ALL SELECT source_id, key FROM index_named_links WHERE source_id ${IN_RANGE}`;

/** Nearly every link is sound, so the indexes of links rule most entries out. */
function suspects(store: Store, ids: number[]): number[] {
  const listed = JSON.stringify(ids);
  return store.values(
    `SELECT source_id FROM index_links LEFT JOIN entries e ON e.id = target_id
     WHERE source_id IN ${LISTED} AND (e.id IS NULL OR e.trashed_at IS NOT NULL)
     UNION SELECT source_id FROM index_named_links WHERE source_id IN ${LISTED}`,
    listed,
    listed,
  );
}

/** A label may be the name of what was hidden, so it is kept only in a form that players do not see. */
function plainWords(text: string, { from, to, label }: TextLink): string {
  if (!label) return DELETED;
  const seen = (words: string): string =>
    withoutSecrets(text.slice(0, from) + words + text.slice(to));
  const forms = [label, `${DELETED}%% (${label})%%`];
  return forms.find((words) => seen(words) === seen(DELETED)) ?? DELETED;
}

function deadLink(store: Store, id: number, targetId: number): Problem[] {
  const target = findRow(store, targetId);
  if (target?.trashed_at === null) return [];
  if (target) {
    const apply = (): void => store.update(entriesTable, targetId, { trashed_at: null });
    const text = `Links to ${target.name}, which is in the trash.`;
    return [{ check: CHECK, text, fix: { label: 'Restore it', apply } }];
  }
  const unlink = (text: string): string =>
    replaceLinks(text, (link) => (link.id === targetId ? plainWords(text, link) : undefined));
  const fix = { label: 'Make it plain text', apply: () => rewriteTexts(store, id, unlink) };
  return [{ check: CHECK, text: `Links to entry ${targetId}, which has been deleted.`, fix }];
}

/** `made` holds the notes made in this step, which the index of names does not have yet. */
function looseLink(store: Store, name: string, made: Set<string>): Problem[] {
  const key = nameKey(name);
  const namesakes = store.count('(SELECT 1 FROM search_keys WHERE key = ? LIMIT 2)', key);
  if (namesakes === 1) return [];
  function apply(): void {
    if (!made.has(key)) createEntry(store, { kind: 'note', name });
    made.add(key);
  }
  const fix = namesakes === 0 ? { label: 'Make a note for it', apply } : undefined;
  return [{ check: CHECK, text: `The link [[${name}]] leads to no entry.`, fix }];
}

export const links: Inspector = {
  suspects,

  start(store) {
    const made = new Set<string>();
    return ({ id }, entry) => {
      // The index knows which of them stand outside code, so no text is parsed again.
      const indexed = new Set(
        entry.select<{ target: unknown }>(INDEXED).map(({ target }) => target),
      );
      const found = entry.texts
        .flatMap(linkShapes)
        .filter((link) => indexed.has(link.id ?? nameKey(link.name ?? '')));
      const names = uniq(found.filter(isNamed).flatMap(({ name }) => name ?? []));
      return [
        ...linkedIds(found).flatMap((target) => deadLink(store, id, target)),
        ...names.flatMap((name) => looseLink(store, name, made)),
      ];
    };
  },
};
