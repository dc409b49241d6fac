import { expect, test } from 'vitest';
import { readList } from './paste.ts';
import { FARTHEST, formatRange, parseRange } from '#shared/rules/dice/ranges.ts';
import { piecesOf } from '#shared/markdown/pieces.ts';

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
  ['d66 Omen\n11-36 a\n41-66 b', ['1d6*10+1d6', '11–36=a', '41–66=b']],
  ['11 a\n12 b\n21 c\n66 d', ['1d6*10+1d6', '11=a', '12=b', '21=c', '66=d']],
  ['d666\n111-366 a\n411-666 b', ['1d6*100+1d6*10+1d6', '111–366=a', '411–666=b']],
  ['d66\n1-30 a\n31-66 b', ['d66', '1–30=a', '31–66=b']],
  ['d10\n0-4 a\n5-9 b', ['1d10-1', '0–4=a', '5–9=b']],
  ['1-8 a\n9-0 b', ['1d10', '1–8=a', '9–10=b']],
  ['1-3 a\n4,5 b\n6, 7 c\n8 or 9 d', ['1d9', '1–3=a', '4–5=b', '6–7=c', '8–9=d']],
  ['1-5 a\n6, 2d6 wolves', ['1d6', '1–5=a', '6=2d6 wolves']],
  ['1,100 gold\n3 rats\n7 bats', [null, '1=1,100 gold', '1=3 rats', '1=7 bats']],
  ['1,2,3 a\n4,5,6: b', ['1d6', '1–3=a', '4–6=b']],
  ['1,3 odd\n2,4 even', ['1d4', '1=odd', '3=odd', '2=even', '4=even']],
  ['1-98 a\n99,00 b', ['1d100', '1–98=a', '99–100=b']],
  ['1-98 a\n99,100 b', ['1d100', '1–98=a', '99–100=b']],
  ['1, 3 wolves\n2, 4 bears', ['1d2', '1=3 wolves', '2=4 bears']],
  ['1, 2 wolves\n2, 3 bears', ['1d2', '1=2 wolves', '2=3 bears']],
  ['1, rats\n2, 50 gold', ['1d2', '1=rats', '2=50 gold']],
  ['1\trats\n2\t3 bears', ['1d2', '1=rats', '2=3 bears']],
  ['3 goblins\n1,500 gold\n1,000 bees', [null, '1=3 goblins', '1=1,500 gold', '1=1,000 bees']],
  ['| dice: 1d6 | Loot |\n|-|-|\n| 1,2 | a |\n| **3-6** | b |\n^loot', ['1d6', '1–2=a', '3–6=b']],
  ['`dice: 2d4`\n2-5 a\n6-8 b ^end', ['2d4', '2–5=a', '6–8=b']],
  ['Road omens\n\n| d4 | Omen |\n|-|-|\n| 1-3 | a |\n| 4 | b |', ['d4', '1–3=a', '4=b']],
  ['## Omens (d8)\nRoll at dusk.\n1 a\n2-8 b', ['d8', '1=a', '2–8=b']],
  ['20 Trinkets\nd20 Trinket\n1-19 a\n20 b', ['d20', '1–19=a', '20=b']],
  ['Omens\n1. a\n2. b', ['1d2', '1=a', '2=b']],
  ['Names\n- Ann\n- Bo', [null, '1=Ann', '1=Bo']],
  ['> | Name |\n> |---|\n> | Ann |\n> | Bo |', [null, '1=Ann', '1=Bo']],
  ['Ann\nBo\n---\nCy', [null, '1=Ann', '1=Bo', '1=Cy']],
  ['| 1 | a |\n|-|-|\n| 2 | b |', ['1d2', '1=a', '2=b']],
  ['2d6 wolves\n3 bears\n10 rats', [null, '1=2d6 wolves', '1=3 bears', '1=10 rats']],
])('%j is read', (list, expected) => {
  expect(read(list)).toEqual(expected);
});

test('what is taken for a heading is named', () => {
  expect(readList('# Omens\nd4\tOmen\n1-4\tCrows').headings).toEqual(['# Omens', 'd4, Omen']);
});

test('the user can say what the numbers are', () => {
  expect(read('1 a\n2 b', 'weights')).toEqual([null, '1=a', '2=b']);
  expect(read('1 ox\n2 hens', 'text')).toEqual([null, '1=1 ox', '1=2 hens']);
});

test('a line that cannot be read is named', () => {
  expect(() => read('1-2 a\n\nand so on\n3 b')).toThrow('Line 3 cannot be read. It does not start');
  expect(() => read('1-2 a\n6-3 b')).toThrow('Line 2 cannot be read. A range runs from');
  expect(() => read(' \n')).toThrow('The list is empty');
  expect(() => read(`Title\n${'1 a\n'.repeat(200_000)}`)).toThrow('at most 2,000 rows');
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
  ['Bite 1d4 − 1, claw 1d4 - 1, tail 2D6 – 1d4.', ['1d4 − 1', '1d4 - 1', '2D6 – 1d4']],
  ['(1d4 + 1) × 10 gold (2d6 + 1), 3 + 1d6 / 2', ['(1d4 + 1) × 10', '2d6 + 1', '3 + 1d6 / 2']],
  ['3 - 1d6 wolves - 2nd floor, 1d8 / 1d10', ['1d6', '1d8', '1d10']],
  ['R2d2, {sic}, `1d8`, [[The d20 Inn]], https://a.example/1d6', []],
])('the dice in %j are %j', (text, formulas) => {
  const pieces = piecesOf(text);
  expect(pieces.flatMap((piece) => piece.formula ?? [])).toEqual(formulas);
  expect(pieces.map(({ source }) => source).join('')).toBe(text);
});
