/** A stretch of a text, from one offset up to another. */
export interface Span {
  from: number;
  to: number;
}

/** The same stretches in order, with those that touch made one. */
export function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else result.push({ from, to });
  }
  return result;
}

/** Of items in order, the last that starts at or before a position. */
export function lastFrom<T extends { from: number }>(items: T[], position: number): T | undefined {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle]?.from ?? 0) <= position) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}

/** Of spans in order and apart, the one that holds the character at a position. */
export function spanAt<T extends Span>(spans: T[], position: number): T | undefined {
  const span = lastFrom(spans, position);
  return span && position < span.to ? span : undefined;
}

export const covers = (spans: Span[], { from, to }: Span): boolean =>
  to <= (spanAt(spans, from)?.to ?? -1);

/** What spans in order and apart leave of a text. */
export const gapsBetween = (spans: Span[], length: number): Span[] =>
  [...spans, { from: length }].map(({ from }, index) => ({
    from: spans[index - 1]?.to ?? 0,
    to: from,
  }));

/** The spans are in order and apart. A replacement of undefined leaves one as it is. */
export function replaceSpans<T extends Span>(
  text: string,
  spans: T[],
  replace: (span: T) => string | undefined,
): string {
  let result = '';
  let done = 0;
  for (const span of spans) {
    result += text.slice(done, span.from) + (replace(span) ?? text.slice(span.from, span.to));
    done = span.to;
  }
  return result + text.slice(done);
}

export function spansMatching(text: string, pattern: RegExp): Span[] {
  const spans = [];
  for (const match of text.matchAll(pattern))
    spans.push({ from: match.index, to: match.index + match[0].length });
  return spans;
}

/** Each line, without its ending. */
export function linesOf(text: string): Span[] {
  let from = 0;
  return text.split(/\r\n?|\n/).map(({ length }) => {
    const line = { from, to: from + length };
    from = line.to + (text.startsWith('\r\n', line.to) ? 2 : 1);
    return line;
  });
}
