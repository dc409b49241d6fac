// An imported list or object is stored as one line of text. Its front matter still knows its shape.
import { isPlainObject, mapValues } from 'es-toolkit';
import { Fields, type Value } from '#shared/expression/values.ts';
import { asText, isBareLink } from '#shared/markdown/frontMatter.ts';

/** What an import, or the players' reader, writes differently from how it was typed. */
const REWRITTEN = /!?\[\[[^[\]\n]*\]\]|!?\[[^[\]\n]*\]\([^()\n]*\)|\(unknown\)/g;

/** What was typed, with the links of the stored text in place of its own. */
function withLinksOf(stored: string, typed: unknown): unknown {
  const links = stored.matchAll(REWRITTEN);
  const fill = (part: unknown): unknown => {
    if (isPlainObject(part)) return mapValues(part, fill);
    if (Array.isArray(part) && !isBareLink(part)) return part.map(fill);
    return asText(part).replace(REWRITTEN, () => links.next().value?.[0] ?? '');
  };
  return fill(typed);
}

/** The shape holds only while it spells the stored text, so it can add nothing that a reader may not know. */
export function shaped(stored: string, typed: unknown, read: (text: string) => Value): Value {
  const valueOf = (part: unknown): Value => {
    if (Array.isArray(part)) return part.map(valueOf);
    if (!isPlainObject(part)) return read(String(part));
    return Fields.of(Object.entries(part).map(([key, inner]) => [key, valueOf(inner)]));
  };
  const filled = withLinksOf(stored, typed);
  return valueOf(asText(filled).trim() === stored.trim() ? filled : stored);
}
