import { findLinks, type TextLink } from '#shared/markdown/links.ts';
import { type Excerpt, excerptAround, type Span } from '#shared/text/excerpt.ts';
import type { Store } from '#electron/core/file/store.ts';
import { StoredEntry } from '#electron/core/indexes/storedEntry.ts';
import { textsOf } from '#electron/core/indexes/words.ts';
import { asRead } from '#electron/core/entries/linkNames.ts';

/** Not a character of any text. It holds the place of what was found while the markup goes. */
const FOUND = '\uFDD1';
/** How much of a long block is read on either side. That takes in the head of most tables. */
const REACH = 3000;

/** The words around a span of a stored text, as they read. Only its own block is parsed. */
export function excerptAt(store: Store, text: string, [from, to]: Span): Excerpt {
  const start = text.lastIndexOf('\n', from - REACH) + 1;
  const before = text.slice(start, from).split('\n\n').at(-1) ?? '';
  const [after] = text.slice(to, to + REACH).split('\n\n', 1);
  // Without the list that it belongs to, an indented block would be read as code.
  const around = before.trimStart() + FOUND + after;
  // The rows of a longer table are read without their head, and so keep their bars.
  const read = asRead(store, around).replace(/^\|.*/gm, (row) => row.replace(/ ?\|/g, ''));
  const at = read.indexOf(FOUND);
  const found = asRead(store, text.slice(from, to)).trim();
  return at < 0
    ? { before: '', found, after: '' }
    : { ...excerptAround(read, [at, at + 1]), found };
}

/** The words around the first of an entry's links that is sought. */
export function excerptOfLink(
  store: Store,
  id: number,
  isSought: (link: TextLink) => boolean,
): Excerpt | undefined {
  for (const text of textsOf(new StoredEntry(store, id))) {
    const link = findLinks(text).find(isSought);
    if (link) return excerptAt(store, text, [link.from, link.to]);
  }
  return undefined;
}
