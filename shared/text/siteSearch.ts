import type { Options } from 'minisearch';
import { indexText, queryWords } from './fold.ts';

/** A page of an exported site, as its search knows it. */
export interface SitePage {
  id: number;
  name: string;
  /** Its kind and where it lies, which tell namesakes apart. */
  about: string;
  href: string;
  text: string;
}

/** The script that holds the index sets this global, since a page on disk cannot fetch. */
export const SITE_INDEX = 'arbiterIndex';

/** The exporter builds the index and the site reads it, and both fold words as the app does. */
export const SITE_SEARCH: Options<SitePage> = {
  fields: ['name', 'text'],
  storeFields: ['name', 'about', 'href'],
  tokenize: (text) => indexText(text).split(' '),
  searchOptions: { tokenize: queryWords, prefix: true, combineWith: 'AND', boost: { name: 10 } },
};
