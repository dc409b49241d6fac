// A footnote or a link's address goes with the secret that cites it.
import type { Token } from 'markdown-it';
import { markdown } from '../parser.ts';
import { spanOf } from '../rules/positions.ts';
import { merged, type Span, spanAt } from '../spans.ts';

const { normalizeReference } = markdown.utils;

/** `^1` for a footnote or its citation, and `r` for `[r]: address` or `[words][r]`. */
function labelOf({ type, info, meta }: Token): string | undefined {
  if (type === 'citation' || type === 'footnote_open') return normalizeReference(info);
  return meta?.label as string | undefined;
}

/** Definitions that no text leads to, directly or through other footnotes. */
export function uncitedDefinitions(tokens: Token[]): Span[] {
  const labelled = tokens.filter(labelOf);
  const definitions = labelled.filter(({ block }) => block);
  const notes = merged(definitions.map(spanOf));
  const citations = Map.groupBy(
    labelled.filter(({ block }) => !block),
    (token) => spanAt(notes, spanOf(token).from),
  );
  const byLabel = Map.groupBy(definitions, labelOf);
  const cited = new Set(citations.get(undefined)?.map(labelOf));
  // A set's loop also visits what is added on the way.
  for (const label of cited) {
    const inside = (byLabel.get(label) ?? []).flatMap(
      (definition) => citations.get(spanAt(notes, spanOf(definition).from)) ?? [],
    );
    for (const citation of inside) cited.add(labelOf(citation));
  }
  return definitions.filter((definition) => !cited.has(labelOf(definition))).map(spanOf);
}

/** Without a blank line above it, `[r]: address` is prose to the parser. It goes if only secrets cite it. */
export function misplacedDefinitions(text: string, tokens: Token[], hidden: Span[]): Span[] {
  if (!text.includes(']:')) return [];
  const prose = tokens.filter(({ type, map }) => type === 'inline' && map).map(spanOf);
  const brackets = text.matchAll(/^[ >]*\[([^[\]\n^]+)\]:.*|\[([^[\]\n]+)\]/gm);
  const found = Array.from(brackets, ({ 0: source, 1: defined, 2: cited, index }) => ({
    from: index,
    to: index + source.length,
    label: normalizeReference(defined ?? cited ?? ''),
    defines: defined !== undefined,
  }));
  return [...Map.groupBy(found, ({ label }) => label).values()].flatMap((uses) => {
    const citations = uses.filter(({ defines }) => !defines);
    const secret = citations.length > 0 && citations.every(({ from }) => spanAt(hidden, from));
    return secret ? uses.filter(({ defines, from }) => defines && spanAt(prose, from)) : [];
  });
}
