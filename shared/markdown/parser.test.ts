import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLinks } from './links.ts';
import { flatten, parse, parseWithin, tokensOf } from './parser.ts';
import { findPointers } from './pointers.ts';
import { proseOnly } from './prose.ts';
import { spanOf } from './rules/positions.ts';
import { markedNote, scrambledNote } from './testing.ts';

const sourceOf = (text, { from, to }) => text.slice(from, to);

test('a token knows where it stands in the source, in any block and with any line ending', () => {
  const property = fc.property(fc.oneof(markedNote, scrambledNote), (text) => {
    for (const token of tokensOf(text, 'tag', 'dice', 'comment_mark'))
      expect(sourceOf(text, spanOf(token))).toBe(token.content);
    for (const token of tokensOf(text, 'code_inline'))
      expect(sourceOf(text, spanOf(token))).toMatch(/^`.*`$/s);
    expect(findLinks(text)).toEqual(
      expect.arrayContaining(
        tokensOf(text, 'entry_link').map((token) => expect.objectContaining(spanOf(token))),
      ),
    );
  });
  return fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  ['`[[A]]` ``a ` [[B]]`` \\[[C]] [[D]]', ['[[D]]']],
  ['````\n```\n[[A]]\n```\n````\n[[B]]', ['[[B]]']],
  ['> ~~~\n> [[A]]\n\n[[B]] ``` [[C]]', ['[[B]]', '[[C]]']],
  ['| `a` | b |\r\n|-|-|\r\n| [[A|x]] | \\| ![[B\\|y]] |', ['[[A|x]]', '![[B\\|y]]']],
])('the links in %j are %j', (text, links) => {
  expect(findLinks(text).map((link) => sourceOf(text, link))).toEqual(links);
});

test('a tag is not found in code, HTML, a link or a word', () => {
  const text = [
    '#one _#no_ _see #two_ C#no #1 `a #no` [a #no](https://a.example/#no)',
    '<span style="color: #c0392b">red #three</span> <style>p { color: #fff }</style>',
  ].join('\n');
  const tags = findPointers(text).filter(({ type }) => type === 'tag');
  expect(tags.map(({ target }) => target)).toEqual(['one', 'two', 'three']);
});

test('prose keeps its place when code, links and addresses are blanked', () => {
  const text = '~~~\nAsh\n~~~\n``Ash`` [[Ash]] [Ash](a) https://Ash Ash';
  expect(proseOnly(text).indexOf('Ash')).toBe(text.lastIndexOf('Ash'));
});

test('leaving out the blocks without a mark loses nothing that is written with it', () => {
  const pointers = (tokens) =>
    flatten(tokens)
      .filter(({ type }) => ['entry_link', 'tag'].includes(type))
      .map(spanOf);
  const property = fc.property(fc.oneof(markedNote, scrambledNote), (text) => {
    expect(pointers(parseWithin(text, /\[\[|#/))).toEqual(pointers(parse(text)));
  });
  return fc.assert(property, { seed: 1, numRuns: 300 });
});
