import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inPieces } from '../testing.ts';
import { CsvSplitter } from './csv.ts';

function split(text, delimiter = ',', size = 3) {
  const rows = [];
  const splitter = new CsvSplitter(delimiter, (cells) => rows.push(cells));
  for (const piece of inPieces(text, size)) splitter.write(piece);
  splitter.end();
  return rows;
}

test('what a spreadsheet writes reads back, however the text is cut', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a",;|\t\n \\'.split('')) });
  const tables = fc.array(fc.array(cell, { minLength: 1 }));
  await fc.assert(
    fc.property(
      tables,
      fc.constantFrom(',', ';', '|', '\t'),
      fc.nat(9),
      (rows, delimiter, size) => {
        const text = stringify(rows, { delimiter, quoted_match: /^\s|\s$/ });
        expect(split(text, delimiter, size + 1)).toEqual(rows);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('a stray quotation mark stays in its cell, unless it would swallow other rows', () => {
  expect(split('6\'2" tall , "Red" Marl,"Well, "hi" there"')).toEqual([
    ['6\'2" tall', '"Red" Marl', '"Well, "hi" there"'],
  ]);
  expect(() => split('a\n"Ann,1\nBo,"x"')).toThrow('Row 2 has a quotation mark that is not closed');
});
