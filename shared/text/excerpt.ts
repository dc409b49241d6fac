import { matchKey, WORD_IN_TEXT } from './fold.ts';

export type Span = [from: number, to: number];

/** A stretch of text around something found in it. */
export interface Excerpt {
  before: string;
  found: string;
  after: string;
}

const [BEFORE, AFTER] = [50, 90];

const FOLDS_TO_ANOTHER = /(?!\p{ASCII})[\p{L}\p{N}\p{M}]/u;

/** The word cannot stand before this place. Finding that is far quicker than folding each word. */
function earliestPlace(text: string, word: string): number {
  const places = [
    text.replace(/['’]/g, '').toLowerCase().indexOf(word),
    text.search(FOLDS_TO_ANOTHER),
  ];
  const first = Math.min(text.length, ...places.filter((place) => place >= 0));
  return text.lastIndexOf(' ', first) + 1;
}

/** Where the folded words stand in a row. With `prefix`, the last may be the start of a longer word. */
export function* findWords(text: string, words: string[], prefix: boolean): Generator<Span> {
  const recent: { folded: string; from: number }[] = [];
  const start = earliestPlace(text, words[0] ?? '');
  for (const match of text.slice(start).matchAll(WORD_IN_TEXT)) {
    const [word, index] = [match[0], start + match.index];
    // A name is mentioned in "Odile's" too.
    const stem = word.replace(/(?<=.)['’]s$/, '');
    const folded = matchKey(word);
    const last = words.at(-1) ?? '';
    const whole = prefix ? folded.startsWith(last) : folded === last;
    const ends = whole || (stem !== word && matchKey(stem) === last);
    if (
      ends &&
      recent.length === words.length - 1 &&
      recent.every((earlier, at) => earlier.folded === words[at])
    ) {
      yield [recent[0]?.from ?? index, index + (whole ? word : stem).length];
    }
    if (recent.push({ folded, from: index }) >= words.length) recent.shift();
  }
}

/** The words of its line around a span of plain text. */
export function excerptAround(text: string, [from, to]: Span): Excerpt {
  const lineStart = text.lastIndexOf('\n', from) + 1;
  const lineEnd = text.indexOf('\n', to);
  const words = (start: number, end: number): string => text.slice(start, end).replace(/\s+/g, ' ');
  const before = words(Math.max(lineStart, from - 600), from).trimStart();
  const after = words(to, Math.min(lineEnd < 0 ? Infinity : lineEnd, to + 600)).trimEnd();
  return {
    before: before.length > BEFORE ? `…${before.slice(-BEFORE).replace(/^\S{0,15} /, '')}` : before,
    found: text.slice(from, to),
    after: after.length > AFTER ? `${after.slice(0, AFTER).replace(/ \S{0,15}$/, '')}…` : after,
  };
}
