import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from './parser.ts';
import { plainText, plainWords } from './plain.ts';

const PIECES = [
  '[[#1]]',
  '![[Map]]',
  '[[Ann|*her*]]',
  'word',
  ' ',
  '    ',
  '\n',
  '(',
  ':',
  ')',
  '!',
  ']',
  '.',
];

test('a text of words and links reads the same whether it is parsed or not', async () => {
  const linkWords = ({ name = 'Bo' }) => name;
  const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim();
  const texts = fc.array(fc.constantFrom(...PIECES)).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.property(texts, (text) => {
      expect(squeezed(plainText(text, linkWords))).toBe(
        squeezed(plainWords(parse(text), linkWords)),
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});
