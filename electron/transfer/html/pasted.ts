// HTML from the clipboard.
import type TurndownService from 'turndown';
import { hashIn } from '#shared/model/pictureHash.ts';
import { converter, writeImage } from './converter.ts';
import { styleOf } from './emphasis.ts';
import { assertShallowHtml } from './nesting.ts';

/** Word puts the number or bullet of a list's item between these. */
const WORD_MARKER =
  /<!(?:--)?\[if !supportLists\](?:--)?>([^]{0,2000}?)<!(?:--)?\[endif\](?:--)?>/g;
const WORD_LEVEL = /mso-list:\s*l\d+ level(\d)/;

/** The levels of each item in Word and of those that it stands under. A copy may begin at any level. */
const levelsAbove = new WeakMap<Element, number[]>();

const rules: Record<string, TurndownService.Rule> = {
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
