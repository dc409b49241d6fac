// Reads JSON that is too large to parse at once: its many small values are handed over one by one.
// It only finds where they end. The streaming libraries also parse them, which staging has no use for.
import { IMPORT_LIMITS } from '#shared/features/transfer/commands.ts';
import { assertSize } from '#shared/values.ts';
import { detached } from '../detached.ts';

/** Stops at the closing quotation mark, at the end of the text, or at a backslash that ends the text. */
const IN_STRING = /[^"\\]*(?:\\.[^"\\]*)*/sy;

export interface Section {
  /** Of its values. Those of the outermost object have 1. */
  depth: number;
  /** Takes a value as JSON, not yet checked, and gives what stands for it in the skeleton. */
  standIn(json: string): unknown;
}

/** The JSON with a stand-in for each value of the sections, which go by their keys in the outermost object. */
export async function skeletonOf(
  pieces: AsyncIterable<string> | Iterable<string>,
  sectionOf: (key: string) => Section | undefined,
): Promise<string> {
  let section: Section | undefined;
  /** `pending` is the text since the last mark that lies no deeper than the section's values. */
  let [skeleton, pending, depth, inString, escaped] = ['', '', 0, false, false];

  function cut(mark: string): void {
    if (mark === ':' && depth === 1) section = sectionOf(pending.trim().slice(1, -1));
    const isValue = section?.depth === depth && ',]}'.includes(mark) && /\S/.test(pending);
    const text = isValue ? JSON.stringify(section?.standIn(pending)) : detached(pending);
    skeleton += text + mark;
    pending = '';
  }

  function scan(piece: string): void {
    let from = 0;
    let at = Number(escaped);
    for (escaped = false; at < piece.length; at++) {
      if (inString) {
        IN_STRING.lastIndex = at;
        IN_STRING.test(piece);
        at = IN_STRING.lastIndex;
        [inString, escaped] = [piece[at] !== '"', piece[at] === '\\'];
        continue;
      }
      const mark = piece.charAt(at);
      const [opens, closes] = [mark === '{' || mark === '[', mark === '}' || mark === ']'];
      inString = mark === '"';
      if (opens) depth += 1;
      if ((opens || closes || mark === ',' || mark === ':') && depth <= (section?.depth ?? 1)) {
        pending += piece.slice(from, at);
        from = at + 1;
        cut(mark);
      }
      if (closes) depth -= 1;
    }
    pending += piece.slice(from);
  }

  for await (const piece of pieces) {
    if (piece) scan(piece);
    assertSize('A part of a JSON file', skeleton.length + pending.length, IMPORT_LIMITS.fileBytes);
  }
  return skeleton + pending;
}
