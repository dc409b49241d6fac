// Marks in any order and number are read by every reader of notes, without a fault and within the caps.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writtenBlocks } from '#shared/blocks/written.ts';
import { drawnBlocks } from '#shared/markdown/drawnBlocks.ts';
import { splitFrontMatter } from '#shared/markdown/frontMatter.ts';
import { findLinks, findPictures, typedWords } from '#shared/markdown/links.ts';
import { findPointers } from '#shared/markdown/pointers.ts';
import { proseOnly } from '#shared/markdown/prose.ts';
import { findQueries } from '#shared/markdown/queries.ts';
import { renderMarkdown } from '#shared/markdown/render.ts';
import { findSecrets, withoutSecrets } from '#shared/markdown/secrets.ts';
import { typeset } from '#shared/markdown/typeset.ts';
import { withoutUndrawn } from '#shared/markdown/undrawn.ts';
import { readKeyed } from '#electron/transfer/creatures/keyed.ts';
import { fuzz, MARKDOWN, textOf } from './fuzz.ts';

const MARKS = [
  ...MARKDOWN,
  ...[
    '[,],(,[[#1]],![[#1]],![[#1#^a]],^a,^[,[^1],[^1]: ,[r],[r]: ,https://a.example,\uFEFF',
    '```ad-tip\n,~~~ad-gm\n,~~~\n,title: ,[!note]-,- ,- [ ] ,1. ,# ,#tag,    ,|-|-|\n,| |\n|--|--|\n',
    '<!--,-->,<%,%>,<% tp.,$,$$,$$\n,\\frac{,==,**,::,[a:: ,`= ,```dataview\n,```dataviewjs\n,---\na: b\n',
    '<div>,</div>,<i hidden>,</i>,<style>,</style>,<a href=",<b style=",<b onclick=,>,&lt;',
  ].flatMap((marks) => marks.split(',')),
];

const context = {
  refs: { 1: { name: '<script>', kind: 'npc' } },
  embeds: { 1: '# A\n\nText[^1] ^a\n\n![[#1]]\n\n[^1]: Note' },
  pictures: {},
  pathOf: (id) => `/entry/${id}`,
  typeset,
};

function readEveryWay(text) {
  splitFrontMatter(text);
  typedWords(text);
  expect(proseOnly(text).length).toBe(text.length);
  const spans = [findLinks, findPictures, findPointers, findQueries, findSecrets].flatMap((find) =>
    find(text, () => undefined),
  );
  expect(spans.filter(({ from, to }) => !(0 <= from && from <= to && to <= text.length))).toEqual(
    [],
  );
  withoutUndrawn(text);
  return renderMarkdown(text, context);
}

test('any marks are drawn as harmless markup, and leave no secret once those are out', async () => {
  const reached = fuzz(textOf(MARKS, 30), 1500, (text) => {
    const tags = readEveryWay(text).replace(/="(?!javascript:)[^"]*"/gi, '');
    expect(tags).not.toMatch(/<script|<style|<img|<[^>]* on\w+|="javascript:/i);
    const lines = drawnBlocks(text, context).flatMap((block) => block.lines ?? []);
    expect(lines).toEqual(lines.toSorted((a, b) => a - b));
    expect(withoutSecrets(`${text}\n\n> [!secret]\n> CANARY`)).not.toContain('CANARY');
  });
  expect(await reached).toBe(true);
});

const repeated = (unit, length) => unit.repeat(length / (unit.length || 1));

test('a few marks can be repeated thousands of times', async () => {
  const reached = fuzz(fc.tuple(textOf(MARKS, 2), textOf(MARKS, 3)), 30, ([start, unit]) =>
    readEveryWay(start + repeated(unit, 20_000)),
  );
  expect(await reached).toBe(true);
});

test.each([
  ['blank lines', repeated('\n', 150_000)],
  ['digits after a dollar sign', `$${repeated('1', 150_000)}`],
  ['short quotes with no blank line', repeated('># a\nb\n', 100_000)],
])('a note can be a great many %s', async (_, text) => {
  expect(await fuzz(fc.constant(text), 1, typedWords)).toBe(true);
});

const STAT_BLOCK = '## Ox\n**Armor Class** 9\n**Hit Points** 5\n**Challenge** 1\n';
const STAT_MARKS = [
  '\n,\n> ,**,***,*,_,|,- ,# ,```,}},(,), ft.,d,*Huge ,**AC** ,**Speed** ,**Skills** ',
  '\n|STR|DEX|CON|INT|WIS|CHA|\n,\n### Actions\n,\n### Lair Actions\n,***Bite.*** ',
  STAT_BLOCK,
].flatMap((marks) => marks.split(','));

test('a written stat block is read whatever follows it, and however often', async () => {
  const texts = fc.tuple(textOf(STAT_MARKS, 20), textOf(STAT_MARKS, 3));
  const read =
    (length) =>
    ([start, unit]) => {
      for (const keys of writtenBlocks(`${STAT_BLOCK}${start}${repeated(unit, length)}`))
        readKeyed(keys, true);
    };
  expect(await fuzz(texts, 500, read(50))).toBe(true);
  expect(await fuzz(texts, 30, read(100_000))).toBe(true);
});
