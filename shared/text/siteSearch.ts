import MiniSearch from 'minisearch';
import { indexText, queryWords } from './fold.ts';

/** A page of an exported site, as its search lists it. */
export interface SitePage {
  name: string;
  /** Its kind and where it lies, which tell namesakes apart. */
  about: string;
  href: string;
}

interface SiteIndex {
  pages: SitePage[];
  /** Each word, with the numbers of the pages that hold it as `toGaps` gives them. */
  words: [string, number[]][];
}

/** The script that holds the index sets this global, since a page on disk cannot fetch. */
export const SITE_INDEX = 'arbiterIndex';

/** Numbers in order as the steps between them, which are far shorter to write. */
export const toGaps = (numbers: number[]): number[] =>
  numbers.map((number, index) => number - (numbers[index - 1] ?? 0));

function fromGaps(gaps: number[]): number[] {
  let number = 0;
  return gaps.map((gap) => (number += gap));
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
      (one) => new Set(words.flatMap(([word, gaps]) => (fits(word, one) ? fromGaps(gaps) : []))),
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
