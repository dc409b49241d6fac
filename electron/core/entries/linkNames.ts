import type { Kind } from '#shared/model/kinds.ts';
import { once } from 'es-toolkit';
import {
  namedLinks,
  replaceLinks,
  type TextLink,
  writeLink,
  writeNamedLink,
} from '#shared/markdown/links.ts';
import { plainText } from '#shared/markdown/plain.ts';
import type { Store } from '../file/store.ts';
import { nameKey, queryWords } from '#shared/text/fold.ts';

const linkWords = (store: Store, { id, label, name, anchor }: TextLink): string =>
  label ??
  name ??
  (id ? store.value<string>('SELECT name FROM entries WHERE id = ?', id) : anchor) ??
  'a deleted entry';

/** Each link gives way to its label or to its entry's present name. */
export const withLinkNames = (store: Store, text: string): string =>
  replaceLinks(text, (link) => linkWords(store, link));

/** The text as it reads, with names for links and without markup. */
export const asRead = (store: Store, text: string): string =>
  plainText(text, (link) => linkWords(store, link));

/** For a link to a deleted entry. Its label stays a link, since players must not read what may be the name. */
export const deadLink = ({ label }: TextLink): string =>
  label ? writeNamedLink({ name: label }) : 'a deleted entry';

/** For text that leaves the campaign, where an id would mean another entry or none. */
export function withNamedLinks(store: Store, text: string): string {
  return replaceLinks(text, (link) => {
    if (!link.id) return undefined;
    const name = store.value<string>('SELECT name FROM entries WHERE id = ?', link.id);
    return name ? writeNamedLink({ ...link, name }) : deadLink(link);
  });
}

/** The one entry that goes by a name or alias. Between namesakes nothing is guessed. */
export function entryNamed(store: Store, name: string): number | undefined {
  const ids = store.values<number>(
    'SELECT entry_id FROM search_keys WHERE key = ? LIMIT 2',
    nameKey(name),
  );
  return ids.length === 1 ? ids[0] : undefined;
}

/** The oldest entry of a kind that has this name. */
export function firstNamed(store: Store, name: string, kind: Kind): number | undefined {
  return store.value(
    'SELECT entry_id FROM search_keys WHERE key = ? AND kind = ? ORDER BY entry_id LIMIT 1',
    nameKey(name),
    kind,
  );
}

/** In the row of a random table, a table wins over its namesakes. */
export function tableNamed(store: Store, name: string): number | undefined {
  const ids = store.values<number>(
    "SELECT entry_id FROM search_keys WHERE key = ? AND kind = 'table' LIMIT 2",
    nameKey(name),
  );
  return ids.length === 1 ? ids[0] : undefined;
}

/** "The Duke" and "Orm's" hide nothing of Duke Orm, but "a stranger" does. */
function disguises(words: string, name: string): boolean {
  if (words === name) return false;
  const own = new Set(['the', ...queryWords(name)].flatMap((word) => [word, `${word}s`]));
  return !queryWords(words).every((word) => own.has(word));
}

/** Players who could follow such a link would learn who is behind its alias or its label. */
export const unmasks = ({ name = '', label = name }: TextLink, targetName: string): boolean =>
  disguises(name, targetName) || disguises(label, targetName);

export interface Resolution {
  text: string;
  resolved: number;
}

export function resolveLinks(
  text: string,
  find: (name: string, link: TextLink) => number | undefined,
): Resolution {
  const links = namedLinks(text);
  let resolved = 0;
  const linked = replaceLinks(
    text,
    (link) => {
      const id = find(link.name ?? '', link);
      if (id) resolved += 1;
      return id ? writeLink({ ...link, id }) : undefined;
    },
    links,
  );
  return { text: linked, resolved };
}

/** Finds a name among entries that are being made together, which the index lacks, or else in the campaign. */
export function finderAmong(
  store: Store,
  entries: () => { id: number; name: string; aliases?: string[] }[],
): (name: string) => number | undefined {
  /** Null where several go by the key. */
  const fresh = once(() => {
    const ids = new Map<string, number | null>();
    for (const { id, name, aliases = [] } of entries())
      for (const key of [name, ...aliases].map(nameKey))
        ids.set(key, ids.has(key) && ids.get(key) !== id ? null : id);
    return ids;
  });
  return (name) => {
    const id = fresh().get(nameKey(name));
    return id === undefined ? entryNamed(store, name) : (id ?? undefined);
  };
}
