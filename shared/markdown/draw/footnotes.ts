import MarkdownIt, { type Token } from 'markdown-it';
import type { TextContext } from '../context.ts';
import { markdown } from '../parser.ts';
import { jumpTag, landingAttribute, verbatim } from './draw.ts';

const { normalizeReference } = markdown.utils;

/** Takes out each outermost `TYPE_open` with all up to its close, and leaves what `replace` gives. */
function extract(tokens: Token[], type: string, replace: (taken: Token[]) => Token[]): Token[] {
  let [start, depth] = [0, 0];
  return tokens.flatMap((token, index) => {
    if (token.type === `${type}_open` && depth++ === 0) start = index;
    if (token.type === `${type}_close` && --depth === 0)
      return replace(tokens.slice(start, index + 1));
    return depth > 0 ? [] : token;
  });
}

/** An inline footnote as the blocks of any other. */
const asBlocks = (note: Token[]): Token[] => [
  new MarkdownIt.Token('footnote_open', 'li', 1),
  Object.assign(new MarkdownIt.Token('inline', '', 0), { children: note.slice(1, -1) }),
  new MarkdownIt.Token('footnote_close', 'li', -1),
];

/** Numbers the footnotes that the shown tokens cite, and lists them at the end. They may be defined anywhere in `all`. */
export function withFootnotes(shown: Token[], all: Token[], context: TextContext): Token[] {
  const defined = new Map<string, Token[]>();
  extract(all, 'footnote', (note) => {
    const label = normalizeReference(note[0]?.info ?? '');
    if (!defined.has(label)) defined.set(label, note);
    return [];
  });
  const own: Token[][] = [];
  const body = extract(shown, 'footnote', (note) => (own.push(note), []));

  const numbers = new Map<Token[], number>();
  const keyOf = (number: number): string => `note:${context.entryId ?? ''}:${number}`;
  const landing = landingAttribute(context);
  function mark(note: Token[]): Token[] {
    const number = numbers.get(note) ?? numbers.size + 1;
    const first = numbers.has(note) ? '' : ` ${landing}="${keyOf(number)}:mark"`;
    numbers.set(note, number);
    return [
      verbatim(
        `<sup class="citation"${first}>${jumpTag(keyOf(number), context)}${number}</a></sup>`,
      ),
    ];
  }
  function cite(tokens: Token[]): void {
    for (const token of tokens) {
      if (!token.children) continue;
      const cited = token.children.map((child) =>
        child.type === 'citation' ? defined.get(normalizeReference(child.info)) : undefined,
      );
      const noteAt = new Map(token.children.map((child, index) => [child, cited[index]]));
      const standing = extract(token.children, 'note', (note) => {
        const stub = verbatim('');
        noteAt.set(stub, asBlocks(note));
        return [stub];
      });
      token.children = standing.flatMap((child) => {
        const note = noteAt.get(child);
        return note ? mark(note) : child;
      });
    }
  }
  cite(body);
  // A map's loop also visits what is added on the way.
  for (const note of numbers.keys()) cite(note);

  const items = [...numbers].flatMap(([note, number]) => {
    note[0]?.attrSet(landing, keyOf(number));
    const back = `<span class="back">${jumpTag(`${keyOf(number)}:mark`, context)}↑</a></span>`;
    return note.toSpliced(-1, 0, verbatim(back));
  });
  const starts = new Set(Array.from(numbers.keys(), ([open]) => open));
  const list = [...items, ...own.filter(([open]) => !starts.has(open)).flat()];
  if (list.length === 0) return body;
  return [...body, verbatim('<ol class="footnotes">\n'), ...list, verbatim('</ol>\n')];
}
