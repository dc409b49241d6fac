import MiniSearch from 'minisearch';
import { indexText, queryWords } from './fold.ts';

/** A page of an exported site, as its search lists it. */
export interface SitePage {
  name: string;
  /** Its kind and where it lies, which tell namesakes apart. */
  about: string;
  href: string;
}

export interface SiteIndex {
  pages: SitePage[];
  /** Each word, with the numbers of the pages that hold it. */
  words: [string, number[]][];
}

/** The script that holds the index sets this global, since a page on disk cannot fetch. */
export const SITE_INDEX = 'arbiterIndex';

export class SiteIndexer {
  readonly #pages: SitePage[] = [];
  readonly #words = new Map<string, number[]>();

  add(page: SitePage, text: string): void {
    const number = this.#pages.push(page) - 1;
    for (const word of indexText(`${page.name}\n${text}`).split(' ')) {
      const holders = this.#words.get(word);
      if (!holders) this.#words.set(word, [number]);
      else if (holders.at(-1) !== number) holders.push(number);
    }
  }

  toJSON(): SiteIndex {
    return { pages: this.#pages, words: [...this.#words] };
  }
}

/** In tiers, as the app searches: names, whole words, the starts of words, and at last a slip in a name. */
export function siteSearch({ pages, words }: SiteIndex): (typed: string) => SitePage[] {
  const names = new MiniSearch({
    fields: ['name'],
    tokenize: (name) => indexText(name).split(' '),
    searchOptions: { tokenize: queryWords, prefix: true, combineWith: 'AND' },
  });
  names.addAll(pages.map(({ name }, id) => ({ id, name })));

  function holdingAll(wanted: string[], fits: (word: string, one: string) => boolean): number[] {
    const [first = [], ...others] = wanted.map(
      (one) => new Set(words.flatMap(([word, holders]) => (fits(word, one) ? holders : []))),
    );
    return [...first].filter((number) => others.every((holders) => holders.has(number)));
  }

  return (typed) => {
    const named = (fuzzy: number): number[] => names.search(typed, { fuzzy }).map(({ id }) => id);
    const wanted = queryWords(typed);
    const found = new Set([
      ...named(0),
      ...holdingAll(wanted, (word, one) => word === one),
      ...holdingAll(wanted, (word, one) => word.startsWith(one)),
    ]);
    return (found.size > 0 ? [...found] : named(1)).flatMap((number) => pages[number] ?? []);
  };
}
