// A text as it reads, cut into the blocks that an editor can put in place of their lines.
import { once } from 'es-toolkit';
import type { Token } from 'markdown-it';
import type { TextContext } from './context.ts';
import { flatten } from './parser.ts';
import { drawTokens, tokensToDraw } from './render.ts';

export interface DrawnBlock {
  /** Its first line and the one after its last, counted from 0. None for footnotes that have no lines of their own. */
  lines?: [number, number];
  /** The keys of the headings, blocks and footnotes in it that a link can land on. */
  landings(): string[];
  /** Whether the text after it flows around it. */
  floats: boolean;
  html(): string;
}

const FLOATING = /^\[!(?:infobox|[^\]]*\|[^\]]*\bright\b)|\|(?:left|right)\b|float *:/i;

/** Cuts wherever all that was opened is closed, be it Markdown or HTML. */
function outermost(tokens: Token[]): Token[][] {
  const groups: Token[][] = [];
  let depth = 0;
  for (const token of tokens) {
    if (depth <= 0) groups.push([]);
    groups.at(-1)?.push(token);
    depth += token.nesting;
    if (token.type === 'inline')
      for (const { type, nesting } of token.children ?? [])
        if (type === 'html_inline') depth += nesting;
  }
  return groups;
}

function linesOf(tokens: Token[]): DrawnBlock['lines'] {
  const first = tokens[0]?.map?.[0];
  return first === undefined
    ? undefined
    : [first, tokens.reduce((end, { map }) => Math.max(end, map?.[1] ?? 0), first + 1)];
}

function landingsOf(tokens: Token[]): string[] {
  return flatten(tokens).flatMap((token) => {
    const key =
      token.type === 'html_inline'
        ? /data-landing="([^"]*)"/.exec(token.content)?.[1]
        : token.attrGet('data-landing');
    return key ? String(key) : [];
  });
}

/** In the order of the text, and no two on one line. */
export function drawnBlocks(text: string, context: TextContext): DrawnBlock[] {
  const tokens = tokensToDraw(text, context);
  const listAt = tokens.findIndex(({ type }) => type === 'footnote_open');
  const blockOf = (
    group: Token[],
    lines: DrawnBlock['lines'],
    wrap = (html: string): string => html,
  ): DrawnBlock => ({
    lines,
    landings: () => landingsOf(group),
    floats: group.some(({ type, content }) => type === 'inline' && FLOATING.test(content)),
    html: once(() => wrap(drawTokens(group, context))),
  });
  const asList = (html: string): string => `<ol class="footnotes">${html}</ol>`;

  const blocks: DrawnBlock[] = [];
  const taken = new Set<number>();
  function take(group: Token[], wrap?: (html: string) => string): boolean {
    const lines = linesOf(group);
    if (!lines || taken.has(lines[0])) return false;
    for (let line = lines[0]; line < lines[1]; line += 1) taken.add(line);
    blocks.push(blockOf(group, lines, wrap));
    return true;
  }
  for (const group of outermost(listAt < 0 ? tokens : tokens.slice(0, listAt - 1))) take(group);

  // A footnote is drawn where it is defined, unless that is inside another block.
  const notes =
    listAt < 0
      ? []
      : outermost(tokens.slice(listAt)).filter(([open]) => open?.type === 'footnote_open');
  for (const [index, [open]] of notes.entries()) open?.attrSet('value', String(index + 1));
  const rest = notes.filter((note) => note[0]?.level !== 0 || !take(note, asList)).flat();
  blocks.sort((a, b) => (a.lines?.[0] ?? 0) - (b.lines?.[0] ?? 0));
  return rest.length > 0 ? [...blocks, blockOf(rest, undefined, asList)] : blocks;
}
