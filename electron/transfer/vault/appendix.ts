// Under an exported note stands what is written out for a reader: sheets, relations, steps, rows.
// It is the game master's, whoever may read the note.
import { crc32 } from 'node:zlib';
import { escapeRegExp } from 'es-toolkit';
import { asSecret, paragraphs } from '../markdown.ts';

const START = '<!-- Arbiter writes what follows anew at each export. -->';
const END = '<!-- Notes can go on below this line. -->';
const AROUND_MARKS = new RegExp(`(${escapeRegExp(START)}|${escapeRegExp(END)})`);

export const hasAppendix = (text: string): boolean => AROUND_MARKS.test(text);

export const withAppendix = (body: string, appendix: string): string =>
  body + (appendix && `\n\n${START}\n\n${appendix}\n\n${END}\n`);

/** Blind to the padding of tables, which Obsidian rewrites when it shows one. */
export function appendixDigest(appendix: string): number {
  const words = appendix.replace(/\s{2,}|[^\S ]/g, ' ').trim();
  return crc32(words.replace(/ ?\| ?/g, '|').replace(/(?<=\|)-+(?=\|)/g, '-'));
}

/** Every appendix but an untouched one is `kept` as a secret. Notes that were merged have several. */
export function withoutAppendix(
  text: string,
  isUntouched: (appendix: string) => boolean,
): { body: string; kept: boolean } {
  const pieces = text.split(AROUND_MARKS);
  let kept = false;
  const texts = pieces.map((piece, index) => {
    const [before, after] = [pieces[index - 1], pieces[index + 1]];
    if (index % 2) return '';
    if (before !== START && after !== END) {
      const notes = before ? piece.replace(/^\s*\n/, '') : piece;
      return after ? notes.replace(/\n\n?$/, '') : notes;
    }
    if (isUntouched(piece)) return '';
    kept = true;
    return asSecret(piece.trim());
  });
  return { body: paragraphs(...texts), kept };
}
