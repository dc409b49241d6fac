import { expect, test } from 'vitest';
import { flatten, parse } from '../parser.ts';
import { renderMarkdown } from '../render.ts';
import { fieldOf } from './fields.ts';

const html = (text) =>
  renderMarkdown(text, { refs: {}, embeds: {}, pictures: {}, pathOf: String }).trim();

test.each([
  ['Hit Points:: 12', [['Hit Points', '12']]],
  [
    '**Rank**:: mate\n**Ship::** Gull',
    [
      ['Rank', 'mate'],
      ['Ship', 'Gull'],
    ],
  ],
  ['> - [ ] due:: soon', [['due', 'soon']]],
  [
    'Met [who:: [[Ash]]] at (where:: the (old) mill).',
    [
      ['who', '[[Ash]]'],
      ['where', 'the (old) mill'],
    ],
  ],
  ['empty::', [['empty', '']]],
  ['`a:: b` and, later, c:: d', []],
  ['[a:: b](https://a.example)', []],
])('the fields of %j', (text, expected) => {
  const fields = flatten(parse(text)).flatMap((token) => fieldOf(token) ?? []);
  expect(fields.map(({ key, value }) => [key, value])).toEqual(expected);
});

test('a field reads as prose, and in round brackets without its name', () => {
  expect(html('Rank:: mate')).toBe('<p>Rank: mate</p>');
  expect(html('At (where:: the *mill*).')).toBe('<p>At <span>the <em>mill</em></span>.</p>');
  expect(html('[a<b:: 1]')).toContain('<span class="key">a&lt;b</span> 1</span>');
});
