// HTML from the clipboard. Word processors say with styles what a web page says with elements.
import type TurndownService from 'turndown';
import { converter, writeImage } from './converter.ts';
import { assertShallowHtml } from './nesting.ts';

const STORED_PICTURE = /^picture:([0-9a-f]{64})$/;
/** Word puts the number or bullet of a list's item between these. */
const WORD_MARKER =
  /<!(?:--)?\[if !supportLists\](?:--)?>([^]{0,2000}?)<!(?:--)?\[endif\](?:--)?>/g;
const WORD_LEVEL = /mso-list:\s*l\d+ level(\d)/;
const EMPHASES: [style: RegExp, mark: string][] = [
  [/font-weight:\s*(?:bold|[6-9]00)/, '**'],
  [/font-style:\s*italic/, '*'],
  [/text-decoration[\w-]*:[^;]*line-through/, '~~'],
];

const styleOf = (node: HTMLElement): string => node.getAttribute('style') ?? '';

const rules: Record<string, TurndownService.Rule> = {
  styled: {
    filter: (node) =>
      node.nodeName === 'SPAN' &&
      !node.closest('h1, h2, h3, h4, h5, h6, b:not([style]), strong, th'),
    replacement: (content, node) =>
      EMPHASES.filter(([style]) => content.trim() && style.test(styleOf(node))).reduce(
        (marked, [, mark]) => mark + marked + mark,
        content,
      ),
  },
  // Google Docs wraps all that is copied in such an element.
  'not bold': {
    filter: (node) => node.nodeName === 'B' && /font-weight:\s*normal/.test(styleOf(node)),
    replacement: (content) => content,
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
      const indent = '    '.repeat(Math.max(0, Number(WORD_LEVEL.exec(styleOf(node))?.[1]) - 1));
      const number = node.querySelector('[data-number]')?.getAttribute('data-number');
      return `\n${indent}${number ? `${number}.` : '-'} ${content.trim()}\n`;
    },
  },
};

const service = converter({
  image: (address, alt) => writeImage(address, alt, STORED_PICTURE.exec(address)?.[1]),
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
