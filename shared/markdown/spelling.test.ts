import { expect, test } from 'vitest';
import { wordsToCheck } from './spelling.ts';

test('only plain words are checked', () => {
  const text = 'Teh half-orc’s HP: 2d6 #tagg https://a.example/pth map.png 竜王 дом café.';
  expect(wordsToCheck(text).map(({ from, to }) => text.slice(from, to))).toEqual([
    'Teh',
    'half',
    'orc’s',
    'café',
  ]);
});
