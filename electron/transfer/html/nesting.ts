import { IMPORT_LIMITS } from '#shared/features/transfer/commands.ts';
import { Refusal } from '#shared/refusal.ts';

/** The elements that need no closing tag, and so cannot be seen to nest. */
const OFTEN_LEFT_OPEN =
  /^(?:area|base|br|col|d[dt]|embed|hr|img|input|li|link|meta|option|p|param|source|t[dhr]|track|wbr)$/i;

/** Counted before parsing, since the parser slows with depth and the converter recurses. */
export function assertShallowHtml(html: string): void {
  const open = new Map<string, number>();
  let depth = 0;
  for (const [, closing, tag = ''] of html.matchAll(/<(\/?)([a-z][\w-]*)/gi)) {
    const name = tag.toLowerCase();
    const count = open.get(name) ?? 0;
    if (OFTEN_LEFT_OPEN.test(name) || (closing && count === 0)) continue;
    open.set(name, count + (closing ? -1 : 1));
    depth += closing ? -1 : 1;
    if (depth > IMPORT_LIMITS.nesting)
      throw new Refusal(`HTML can be nested at most ${IMPORT_LIMITS.nesting} deep.`);
  }
}
