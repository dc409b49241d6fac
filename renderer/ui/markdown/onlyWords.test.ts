import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLinks } from '#shared/markdown/links.ts';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import { markedNote, scrambledNote, wordsIn } from '#shared/markdown/testing.ts';
import { changesOnlyWords } from './onlyWords.ts';

const TEXT = '# Inn\n\nOne.\n\nTwo *and* [[#4]] HERE.\n\nThree.\n\n> [!secret]\n> Four.';

test.each([
  ['more words', true],
  ['\n\nA new paragraph', true],
  ['\n- an item', true],
  ['[[#5]]', false],
  ['%%', false],
  ['\n\n## Cellar', false],
  ['\n```', false],
  ['[^1]', false],
])('typing %j changes only words: %s', (typed, expected) => {
  expect(changesOnlyWords(TEXT, TEXT.replace('HERE', typed))).toBe(expected);
});

test('a change of words alone hides nothing, uncovers nothing, and keeps every link', async () => {
  const note = fc.oneof(markedNote, scrambledNote);
  const reading = (text) => [wordsIn(withoutSecrets(text)), findLinks(text).map(({ id }) => id)];
  let plain = 0;
  await fc.assert(
    fc.property(
      fc.tuple(note, note),
      fc.nat(),
      fc.nat(2),
      fc.constantFrom('', 'x', '\n', '\n\n', ' ', '- '),
      ([first, last], place, length, typed) => {
        const text = `${first}\n\nsome\n\nplain words\n\nhere\n\n${last}`;
        const at = first.length + (place % 28);
        const edited = text.slice(0, at) + typed + text.slice(at + length);
        if (!changesOnlyWords(text, edited)) return;
        plain += 1;
        expect(reading(edited)).toEqual(reading(text));
      },
    ),
    { seed: 7, numRuns: 600 },
  );
  expect(plain).toBeGreaterThan(200);
});
