import { range } from 'es-toolkit';
import { LISTED, type Store } from '#electron/core/file/store.ts';

const [SHORTEST, LONGEST] = [3, 30];
const LATIN = 'abcdefghijklmnopqrstuvwxyz'.split('');

/** The Latin letters, or those of the Unicode block that the word is written in. */
function alphabetOf(word: string): string[] {
  const block = (word.codePointAt(0) ?? 0) & ~0x7f;
  return block === 0 ? LATIN : range(block, block + 0x80).map((code) => String.fromCodePoint(code));
}

/** The word itself, and the words in names that are one letter added, dropped, changed or swapped away. */
export function withTypos(store: Store, word: string): string[] {
  if (word.length < SHORTEST || word.length > LONGEST) return [word];
  const alphabet = alphabetOf(word);
  const variants = range(word.length + 1).flatMap((at) => {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    const swapped = head + tail.slice(1, 2) + tail.slice(0, 1) + tail.slice(2);
    return [
      head + tail.slice(1),
      swapped,
      ...alphabet.flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]),
    ];
  });
  return [
    word,
    ...store.values<string>(
      `SELECT term FROM search_terms WHERE term IN ${LISTED} AND term != ?`,
      JSON.stringify(variants),
      word,
    ),
  ];
}
