import { findLinks, type TextLink } from '#shared/markdown/links.ts';
import { type Excerpt, excerptAround, type Span } from '#shared/text/excerpt.ts';
import type { Store } from '#electron/core/file/store.ts';
import { textsOf } from '#electron/core/indexes/words.ts';
import { withLinkNames } from '#electron/core/entries/linkNames.ts';

/** The words around a span of a stored text, with links shown by name. */
export const excerptAt = (store: Store, text: string, span: Span): Excerpt =>
  excerptAround(text, span, (stored) => withLinkNames(store, stored));

/** The words around the first of an entry's links that is sought. */
export function excerptOfLink(
  store: Store,
  id: number,
  isSought: (link: TextLink) => boolean,
): Excerpt | undefined {
  for (const text of textsOf(store, id)) {
    const link = findLinks(text).find(isSought);
    if (link) return excerptAt(store, text, [link.from, link.to]);
  }
  return undefined;
}
