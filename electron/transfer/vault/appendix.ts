// Under an exported note stands what is written out for a reader: sheets, relations, steps, rows.
// It is the game master's, whoever may read the note.
import { crc32 } from 'node:zlib';
import { asSecret, paragraphs } from '../markdown.ts';

const START = '<!-- Arbiter writes what follows anew at each export. -->';
const END = '<!-- Notes can go on below this line. -->';

export const withAppendix = (body: string, appendix: string): string =>
  body + (appendix && `\n\n${START}\n\n${appendix}\n\n${END}\n`);

/** Blind to links and spacing, which Obsidian rewrites when a note is renamed or a table is shown. */
export const appendixDigest = (appendix: string): number =>
  crc32(appendix.replace(/\[\[[^[\]\n]*\]\]|-{2,}|\s/g, ''));

/** An appendix that someone has written in, or that no digest vouches for, is `kept` as a secret. */
export function withoutAppendix(
  text: string,
  digest: number | undefined,
): { body: string; kept: boolean } {
  const [start, end] = [text.lastIndexOf(START), text.lastIndexOf(END)];
  if (start < 0 && end < 0) return { body: text, kept: false };
  const before = text.slice(0, Math.max(0, start)).replace(/\n\n?$/, '');
  const appendix = text.slice(start < 0 ? 0 : start + START.length, end > start ? end : undefined);
  const after = end > start ? text.slice(end + END.length).replace(/^\s*\n/, '') : '';
  const kept = appendixDigest(appendix) !== digest;
  return { body: paragraphs(before, kept && asSecret(appendix.trim()), after), kept };
}
