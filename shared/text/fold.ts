import { deburr } from 'es-toolkit';

const NOT_ASCII = /\P{ASCII}/u;
const BEYOND_ASCII = /[\x80-\uffff]+/g;
const PLAIN_WORD = /^[A-Za-z\d]*$/;
const APOSTROPHES = /['’‘`´ʼʻ]/g;
const UNSPACED_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;
const WORD = /[\p{L}\p{N}\p{M}']+/gu;

const MARK_BEYOND_ASCII = /[^\p{ASCII}\p{L}\p{N}\p{M}]/gu;
/** From a word's first apostrophe on. What comes before it is the group. */
const FROM_APOSTROPHE = /'(?<=([a-z\d\P{ASCII}]*)')[a-z\d'\P{ASCII}]*/gu;

/** A word as it was typed, cut where `queryWords` would cut it. */
export const WORD_IN_TEXT = new RegExp(
  `${UNSPACED_LETTER.source}\\p{M}*|(?:(?!${UNSPACED_LETTER.source})[\\p{L}\\p{N}\\p{M}]|['’](?=\\p{L}))+`,
  'gu',
);

/** The spelling under which text is compared and sorted: no case, accents or curly apostrophes. */
export function fold(text: string): string {
  const straight = text.replace(APOSTROPHES, "'");
  const plain = straight.replace(BEYOND_ASCII, (run) => deburr(run.normalize('NFKD')));
  return plain.toLowerCase().replaceAll('ς', 'σ').trim();
}

function spaced(text: string): string {
  const folded = fold(text);
  return NOT_ASCII.test(folded) ? folded.replace(UNSPACED_LETTER, ' $& ') : folded;
}

const words = (text: string): string[] => spaced(text).match(WORD) ?? [];

const withoutApostrophes = (word: string): string => word.replaceAll("'", '');

export function queryWords(text: string): string[] {
  return words(text).map(withoutApostrophes).filter(Boolean);
}

/** O'Rourke is indexed joined and in parts, so that "orourke" and "rourke" both find it. */
export function indexText(text: string): string {
  const all = words(text);
  // The parts go last, where they break no phrase.
  const parts = all.filter((word) => word.includes("'")).map((word) => word.replaceAll("'", ' '));
  return [withoutApostrophes(all.join(' ')), ...parts].join(' ');
}

/** The words of `indexText` for FTS5's `ascii` tokenizer, which spares us cutting at ASCII's own marks. */
export function textToTokenize(text: string): string {
  const marked = fold(text).replace(BEYOND_ASCII, (run) =>
    run.replace(UNSPACED_LETTER, ' $& ').replace(MARK_BEYOND_ASCII, ' '),
  );
  const parts = Array.from(marked.matchAll(FROM_APOSTROPHE), ([rest, start]) => start + rest);
  return `${withoutApostrophes(marked)} ${parts.join(' ')}`;
}

/** The key under which a name is looked up. One with no letters, such as "???", is its own key. */
export const nameKey = (name: string): string =>
  queryWords(name).join(' ') || name.trim().toWellFormed();

/** Spelt for a web address or a program, as "fire-bolt" is. */
export const isSlug = (name: string): boolean => /^(?=.*\p{Ll})[\p{Ll}\d_.-]+$/u.test(name);

/** A test for labels in which each typed word begins some word. */
export function startingWords(typed: string): (label: string) => boolean {
  const wanted = queryWords(typed);
  return (label) => {
    const own = queryWords(label);
    return wanted.every((word) => own.some((other) => other.startsWith(word)));
  };
}

/** Equal for spellings that differ only in case, accents, spaces and punctuation. */
export function matchKey(text: string): string {
  return PLAIN_WORD.test(text) ? text.toLowerCase() : queryWords(text).join('');
}

/**
 * Orders text as people do, and so puts "Session 2" before "Session 10": each number is led by its
 * length and followed by its leading zeros. Two keys are equal only if the folded texts are.
 */
export function sortKey(text: string): string {
  return fold(text).replace(
    /(0*)(\d{1,15})/g,
    (_, zeros: string, digits: string) =>
      String.fromCodePoint(0x30 + digits.length) + digits + zeros,
  );
}

export function sortedByName<Item extends { name: string }>(items: readonly Item[]): Item[] {
  // `sortBy` works a key out again for each comparison.
  const keyed = items.map((item) => ({ item, key: sortKey(item.name) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ item }) => item);
}
