import { expect, test } from 'vitest';
import { readList } from './paste.ts';
import { FARTHEST, formatRange, parseRange } from './ranges.ts';
import { piecesOf } from './results.ts';

function read(list, numbers?) {
  const { formula, rows } = readList(list, numbers);
  const lines = rows.map((row) => `${row.range ? formatRange(row.range) : row.weight}=${row.text}`);
  return [formula, ...lines];
}

test.each([
  ['- rats\r\n\r\n* 竜王', [null, '1=rats', '1=竜王']],
  ['2d6 wolves\n1d4 bears', [null, '1=2d6 wolves', '1=1d4 bears']],
  ['3 goblins\n10 gold\n1,000 bees', [null, '1=3 goblins', '1=10 gold', '1=1,000 bees']],
  ['3x rats\ndragon (x2)', [null, '3=rats', '2=dragon']],
  ['1. a\n1. b', [null, '1=a', '1=b']],
  ['1. a\n2) 2d6 b', ['1d2', '1=a', '2=2d6 b']],
  ['01–95: a\n96-00 - b', ['1d100', '1–95=a', '96–100=b']],
  ['00-49 a\n50-99 b', ['1d100-1', '0–49=a', '50–99=b']],
  ['3-10 a\n11-18 b', ['3d6', '3–10=a', '11–18=b']],
  ['D8 Omen\n2 or less a\n3+ b', ['d8', '2 or less=a', '3+=b']],
  [
    '| d4 | Who |\n|:-|--|\n| 1-3 | [[Vex|he]] |\n| 4 | a | b |',
    ['d4', '1–3=[[Vex|he]]', '4=a, b'],
  ],
  ['Result\tWeight\na\t5\nb\t0', [null, '5=a', '0=b']],
])('%j is read', (list, expected) => {
  expect(read(list)).toEqual(expected);
});

test('the user can say what the numbers are', () => {
  expect(read('1 a\n2 b', 'weights')).toEqual([null, '1=a', '2=b']);
  expect(read('1 ox\n2 hens', 'text')).toEqual([null, '1=1 ox', '1=2 hens']);
});

test('a line that cannot be read is named', () => {
  expect(() => read('1-2 a\n\nand so on\n3 b')).toThrow('Line 3 cannot be read. It does not start');
  expect(() => read('1-2 a\n6-3 b')).toThrow('Line 2 cannot be read. A range runs from');
  expect(() => read(' \n')).toThrow('The list is empty');
});

test('a range reads back as it is shown', () => {
  for (const range of [
    [7, 7],
    [2, 5],
    [-3, -1],
    [19, FARTHEST],
    [-FARTHEST, 0],
  ])
    expect(parseRange(formatRange(range))).toEqual(range);
  expect(() => parseRange('2-')).toThrow('"2-" is not a range');
});

test.each([
  ['2d6 wolves and d4+1 cubs', ['2d6', 'd4+1']],
  ['2d6 x 1,000 gold, 4d6kh3, 1d6! sparks', ['2d6 * 1000', '4d6kh3', '1d6!']],
  ['It takes 1d6! Run.', ['1d6']],
  ['1d4 - 3 of them asleep', ['1d4']],
  ['R2d2, {sic}, `1d8`, [[The d20 Inn]], https://a.example/1d6', []],
])('the dice in %j are %j', (text, formulas) => {
  const pieces = piecesOf(text);
  expect(pieces.flatMap((piece) => piece.formula ?? [])).toEqual(formulas);
  expect(pieces.map(({ source }) => source).join('')).toBe(text);
});
