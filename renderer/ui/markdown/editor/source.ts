// The editor holds every line ending as "\n". The stored text keeps those that it came with.
import type { ChangeSet } from '@codemirror/state';
import { lastFrom, spansMatching } from '#shared/markdown/spans.ts';

export const asShown = (source: string): string => source.replace(/\r\n?/g, '\n');

/** The stored text, with the changes that were made to it as it is shown. */
export function withChanges(source: string, changes: ChangeSet): string {
  const pairs = spansMatching(source, /\r\n/g).map(({ from }, index) => ({
    from: from - index + 1,
    shift: index + 1,
  }));
  const inSource = (offset: number): number => offset + (lastFrom(pairs, offset)?.shift ?? 0);
  const ending = pairs.length > 0 ? '\r\n' : '\n';
  let [result, done] = ['', 0];
  // A lone "\r" and a "\n" that come to stand together would make one ending of two.
  const add = (piece: string): void => {
    result += piece.startsWith('\n') && result.endsWith('\r') ? `\n${piece}` : piece;
  };
  changes.iterChanges((from, to, _from, _to, inserted) => {
    add(source.slice(done, inSource(from)));
    add(inserted.sliceString(0, inserted.length, ending));
    done = inSource(to);
  });
  add(source.slice(done));
  return result;
}

/** The smallest change that gives the new text, so that the cursor stays where it was. */
export function difference(
  old: string,
  next: string,
): { from: number; to: number; insert: string } {
  let [from, tail] = [0, 0];
  const shared = Math.min(old.length, next.length);
  // Whole stretches are compared first, which is far quicker than letter by letter.
  for (const step of [4096, 1]) {
    while (from + step <= shared && next.startsWith(old.slice(from, from + step), from))
      from += step;
  }
  for (const step of [4096, 1]) {
    const piece = (): string => old.slice(old.length - tail - step, old.length - tail);
    while (tail + step <= shared - from && next.endsWith(piece(), next.length - tail)) tail += step;
  }
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}
