import { expect, test } from 'vitest';
import { findWords } from './excerpt.ts';

test.each([
  ['a long way to the Ford', ['ford'], ['Ford']],
  ['it’s Ann’s and O’Rourke’s ford', ['orourke'], ['O’Rourke']],
  ['first Søren, then soren', ['soren'], ['Søren', 'soren']],
  ['afford the old\nford, the old ford', ['old', 'ford'], ['old\nford', 'old ford']],
  ['all afford it', ['ford'], []],
  ['the 竜王 sleeps', ['竜', '王'], ['竜王']],
])('in %j, the words %j are found as typed', (text, words, found) => {
  expect([...findWords(text, words, false)].map((span) => text.slice(...span))).toEqual(found);
});
