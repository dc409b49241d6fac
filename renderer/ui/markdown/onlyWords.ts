// Most typing changes words and nothing else, and then a long text need not be read again.
import { isEqual } from 'es-toolkit';
import { asShown, difference } from './editor/source.ts';

const LINK = /!?\[\[[^[\]\n%<`]*\]\]/g;
/** Marks whose meaning reaches past their paragraph: secrets, code, definitions, headings and the like. */
const FAR_REACHING = /%%|[<>`[\]\t\0]|~~~|\$\$| {4}|^ *(?:#|--|==|-\s*$|=\s*$)/m;

/** From the start of the paragraph before a stretch to the end of the one after it. */
function paragraphsAround(text: string, from: number, to: number): string {
  const start = text.lastIndexOf('\n\n', text.slice(0, from).trimEnd().length - 1);
  const end = text.indexOf('\n\n', text.length - text.slice(to).trimStart().length + 1);
  return text.slice(Math.max(0, start), end < 0 ? undefined : end);
}

/** Whether an edit is sure to leave the secrets, links and headings of a text as they were. */
export function changesOnlyWords(before: string, after: string): boolean {
  const [old, next] = [asShown(before), asShown(after)];
  const { from, to, insert } = difference(old, next);
  const was = paragraphsAround(old, from, to);
  const is = paragraphsAround(next, from, from + insert.length);
  return (
    isEqual(was.match(LINK), is.match(LINK)) &&
    [was, is].every((text) => !FAR_REACHING.test(text.replace(LINK, 'link')))
  );
}
