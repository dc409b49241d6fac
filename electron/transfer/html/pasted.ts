// HTML from the clipboard. Word processors say with styles what a web page says with elements.
import { isEqual } from 'es-toolkit';
import type TurndownService from 'turndown';
import { hashIn } from '#shared/model/pictureHash.ts';
import { converter, writeImage } from './converter.ts';
import { assertShallowHtml } from './nesting.ts';
import { isMarked } from './secrets.ts';

/** Word puts the number or bullet of a list's item between these. */
const WORD_MARKER =
  /<!(?:--)?\[if !supportLists\](?:--)?>([^]{0,2000}?)<!(?:--)?\[endif\](?:--)?>/g;
const WORD_LEVEL = /mso-list:\s*l\d+ level(\d)/;
const LAST_STOP = /(?<=[\p{L}\p{N}])[.,:;!?。，：；！？]$/u;
const EMPHASES: [tags: string, style: RegExp, mark: string][] = [
  ['b, strong', /font-weight:\s*(?:bold|[6-9]00)/, '**'],
  ['i, em', /font-style:\s*italic/, '*'],
  ['s, del', /text-decoration[\w-]*:[^;]*line-through/, '~~'],
  ['mark', /mso-highlight:/, '=='],
];

const styleOf = (node: Element): string => node.getAttribute('style') ?? '';

function marksOf(node: Element): string[] {
  // Google Docs wraps all that is copied in a <b> that is not bold.
  if (node.nodeName === 'B' && /(?<!-)font-weight:\s*normal/.test(styleOf(node))) return [];
  const isStyled =
    node.nodeName === 'SPAN' &&
    !node.parentElement?.closest('h1, h2, h3, h4, h5, h6, b:not([style]), strong, th');
  return EMPHASES.filter(
    ([tags, style]) => node.matches(tags) || (isStyled && style.test(styleOf(node))),
  ).map(([, , mark]) => mark);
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

/** The levels of each item in Word and of those that it stands under. A copy may begin at any level. */
const levelsAbove = new WeakMap<Element, number[]>();

const rules: Record<string, TurndownService.Rule> = {
  emphasis: {
    filter: ['span', 'b', 'strong', 'i', 'em', 's', 'del', 'mark'],
    replacement(content, node) {
      const marks = content.trim() ? marksOf(node) : [];
      if (marks.length === 0) return content;
      const opening = areOneRun(node.previousSibling, node) ? [] : marks.toReversed();
      const closing = areOneRun(node, node.nextSibling) ? [] : marks;
      // Marks between punctuation and a letter close nothing, so the punctuation goes after them.
      const isTight = /^[\p{L}\p{N}]/u.test(node.nextSibling?.textContent ?? '');
      const stop = (isTight && LAST_STOP.exec(content)?.[0]) || '';
      const words = content.slice(0, content.length - stop.length);
      return [...opening, words, ...closing, stop].join('');
    },
  },
  raised: {
    filter: ['sup', 'sub'],
    replacement: (content, { localName }) => `<${localName}>${content}</${localName}>`,
  },
  'link within the app': {
    filter: (node) => node.matches('a[data-entry], a[data-spot]'),
    replacement: (content) => content,
  },
  title: { filter: 'title', replacement: () => '' },
  item: {
    filter: 'li',
    replacement(content, node) {
      const list = node.parentElement;
      const number =
        Number(list?.getAttribute('start') ?? 1) + Array.from(list?.children ?? []).indexOf(node);
      const mark = list?.nodeName === 'OL' ? `${number}. ` : '- ';
      return `${mark}${content.trim().replaceAll('\n', `\n${' '.repeat(mark.length)}`)}\n`;
    },
  },
  'item in Word': {
    filter: (node) => node.nodeName === 'P' && WORD_LEVEL.test(styleOf(node)),
    replacement(content, node) {
      const level = Number(WORD_LEVEL.exec(styleOf(node))?.[1]);
      const before = levelsAbove.get(node.previousElementSibling ?? node) ?? [];
      const above = before.filter((one) => one < level);
      levelsAbove.set(node, [...above, level]);
      const indent = '    '.repeat(above.length);
      const number = node.querySelector('[data-number]')?.getAttribute('data-number');
      return `\n${indent}${number ? `${number}.` : '-'} ${content.trim()}\n`;
    },
  },
};

const service = converter({
  // Word leaves its pictures in files, which a page may not read.
  image: (address, alt) =>
    writeImage(address, alt, hashIn(address)) ||
    (address.startsWith('file:') ? '(a picture that was not pasted)' : ''),
  rules,
});

export function pastedMarkdown(html: string): string {
  assertShallowHtml(html);
  const plainer = html
    .replace(
      WORD_MARKER,
      (_, marker: string) =>
        `<span data-number="${/(?:^|>)(\d+)[.)]/.exec(marker)?.[1] ?? ''}"></span>`,
    )
    // What was copied from a secret in Arbiter stays one.
    .replaceAll(' data-secret=""', ' hidden');
  return service.turndown(plainer).replaceAll('\u00a0', ' ');
}
