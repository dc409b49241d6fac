import { expect, test } from 'vitest';
import { renderMarkdown } from './render.ts';

const context = {
  refs: { 1: { name: '<b>Ann</b>', kind: 'npc' } },
  embeds: { 1: 'Inside.\n\n![[#1]]' },
  pictures: {},
  pathOf: (id) => `/entry/${id}`,
};
const render = (text) => renderMarkdown(text, context);

test.each([
  '<script>x</script>',
  '[[#1]]',
  '[[#1|<b>x</b>]]',
  '[["><b>x]]',
  '> [!note|"><script>] x',
  '[x](javascript:alert(1))',
  '![<b>](https://a.example/x.png)',
  '![x](picture:constructor)',
])('%s makes no markup of its own and loads nothing', (text) => {
  expect(render(text)).not.toMatch(/<script|<b>|<img|href="javascript/);
});

test('an entry that embeds itself is shown once', () => {
  expect(render('![[#1]]').match(/Inside/g)).toHaveLength(1);
});

test('a labelled link stays one cell of a table, and code stays code', () => {
  expect(render('| a |\n| - |\n| [[#1\\|her]] |')).toContain(
    '<td><a href="#/entry/1" data-entry="1">her</a></td>',
  );
  expect(render('`[[#1]] 2d6`')).toBe('<p><code>[[#1]] 2d6</code></p>\n');
});

test('dice are found with their modifiers, and words that only look like dice are not', () => {
  const found = [
    ...render('Roll 2d6 + 1, d% or 4d6kh3. Not add6, 3d, x2d6 or 2d6ish.').matchAll(
      /data-dice="(.*?)"/g,
    ),
  ];
  expect(found.map(([, dice]) => dice)).toEqual(['2d6 + 1', 'd%', '4d6kh3']);
});

test('what players never see is marked, in a sentence, across blocks and as a whole block', () => {
  const mark = (html) =>
    `<span class="comment" data-secret title="Hidden from players">${html}</span>`;
  expect(render('a %%b%% c')).toBe(`<p>a ${mark('b')} c</p>\n`);
  expect(render('a <!--\n\n# b\n\nc --> d')).toBe(
    `<p>a </p>\n<h1 data-landing="b">${mark('b')}</h1>\n<p>${mark('c ')} d</p>\n`,
  );
  expect(render('> [!gm] Title\n> b')).toMatch(
    /^<div [^>]*data-secret=""[^>]*><div class="callout-title"><span>Title<.*<p>b<\/p>\s<\/div>\s$/s,
  );
});
