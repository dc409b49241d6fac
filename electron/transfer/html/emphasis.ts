// Bold, italic, struck and marked text. Word processors say with styles what a web page says with elements.
import { difference, isEqual } from 'es-toolkit';
import type TurndownService from 'turndown';
import { isMarked } from './secrets.ts';

const LAST_STOP = /(?<=[\p{L}\p{N}])[.,:;!?。，：；！？]$/u;
const ONLY_PUNCTUATION = /^[\s\p{P}]+$/u;
const EMPHASES: [tags: string[], style: RegExp, mark: string][] = [
  [['b', 'strong'], /font-weight:\s*(?:bold|[6-9]00)/, '**'],
  [['i', 'em'], /font-style:\s*italic/, '*'],
  [['s', 'del'], /text-decoration[\w-]*:[^;]*line-through/, '~~'],
  [['mark'], /mso-highlight:/, '=='],
];

export const styleOf = (node: Element): string => node.getAttribute('style') ?? '';

function ownMarks(node: Element): string[] {
  const [{ localName }, style] = [node, styleOf(node)];
  // Google Docs wraps all that is copied in a <b> that is not bold.
  if (localName === 'b' && /(?<!-)font-weight:\s*normal/.test(style)) return [];
  const isStyled =
    localName === 'span' &&
    style !== '' &&
    !node.parentElement?.closest('h1, h2, h3, h4, h5, h6, b:not([style]), strong, th');
  return EMPHASES.filter(
    ([tags, pattern]) => tags.includes(localName) || (isStyled && pattern.test(style)),
  ).map(([, , mark]) => mark);
}

/** Marks would show around a lone full stop, and inside the same marks. */
function marksOf(node: Element): string[] {
  let marks = ownMarks(node);
  for (let outer = node.parentElement; outer && marks.length > 0; outer = outer.parentElement)
    marks = difference(marks, ownMarks(outer));
  return marks.length > 0 && ONLY_PUNCTUATION.test(node.textContent) ? [] : marks;
}

const isOpenElement = (node: Node | null): node is Element =>
  node?.nodeType === 1 && !isMarked(node as Element);

/** A word processor splits a word wherever it was edited, and marks between the pieces would show. */
const areOneRun = (first: Node | null, second: Node | null): boolean =>
  isOpenElement(first) &&
  isOpenElement(second) &&
  /\S$/.test(first.textContent) &&
  /^\S/.test(second.textContent) &&
  isEqual(marksOf(first), marksOf(second));

export const emphasis: TurndownService.Rule = {
  filter: ['span', 'b', 'strong', 'i', 'em', 's', 'del', 'mark'],
  replacement(content, node) {
    const marks = content.trim() ? marksOf(node) : [];
    if (marks.length === 0) return content;
    const opening = areOneRun(node.previousSibling, node) ? [] : marks.toReversed();
    const closing = areOneRun(node, node.nextSibling) ? [] : marks;
    // In other programs, marks between punctuation and a letter close nothing, so the punctuation goes after them.
    const isTight =
      /\S$/.test(node.textContent) && /^[\p{L}\p{N}]/u.test(node.nextSibling?.textContent ?? '');
    const stop = (isTight && LAST_STOP.exec(content)?.[0]) || '';
    const words = content.slice(0, content.length - stop.length);
    return [...opening, words, ...closing, stop].join('');
  },
};
