// What a hit shows of where it was found.
import { isSubset, memoize, partition } from 'es-toolkit';
import type { SearchHit } from '#shared/features/search/commands.ts';
import { headingKey, headingLines } from '#shared/markdown/parts.ts';
import { excerptAround, findWords } from '#shared/text/excerpt.ts';
import { queryWords } from '#shared/text/fold.ts';
import { asRead } from '#electron/core/entries/linkNames.ts';
import { bodyOf } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { StoredEntry } from '#electron/core/indexes/storedEntry.ts';
import { textsOf } from '#electron/core/indexes/words.ts';
import { excerptOfLink } from '#electron/features/writing/index.ts';
import type { SearchQuery } from './query.ts';
import { namesHolding } from './terms.ts';

type Shown = Pick<SearchHit, 'snippet' | 'spot'>;

function snippet(store: Store, id: number, query: SearchQuery): SearchHit['snippet'] {
  const { words, phrases } = query;
  // Without the list that it belongs to, an indented block would be read as code.
  const read = memoize((block: string) => asRead(store, block.trimStart()));
  const sought = [...phrases, ...(words.length > 1 ? [words] : []), ...words.map((word) => [word])];
  const entry = new StoredEntry(store, id);
  for (const phrase of sought) {
    for (const text of textsOf(entry)) {
      // Parsing is the slow part, so it starts where the first word is typed as it is sought.
      const likely = (block: string): boolean => block.toLowerCase().includes(phrase[0] ?? '');
      for (const block of partition(text.split('\n\n'), likely).flat())
        for (const span of findWords(read(block), phrase, true))
          return excerptAround(read(block), span);
    }
  }
  // The name is behind a label.
  const named = new Set(namesHolding(store, query).flatMap(([, ids]) => ids));
  return excerptOfLink(store, id, ({ id: target, name = '' }) =>
    target
      ? named.has(target)
      : sought.some((phrase) => !findWords(name, phrase, true).next().done),
  );
}

/** The first heading that holds all the words. */
function heading(store: Store, id: number, { words }: SearchQuery): Shown | undefined {
  const holdsAll = (text: string): boolean => isSubset(queryWords(text), words);
  for (const line of headingLines(bodyOf(store, id)).filter(holdsAll)) {
    const read = asRead(store, line).trim();
    for (const span of findWords(read, words.slice(0, 1), false))
      return { snippet: excerptAround(read, span), spot: headingKey(read) };
  }
  return undefined;
}

export function shownOf(store: Store, { id, match }: SearchHit, query: SearchQuery): Shown {
  if (match === 'name' || match === 'slip') return {};
  return (
    (match === 'heading' && heading(store, id, query)) || { snippet: snippet(store, id, query) }
  );
}
