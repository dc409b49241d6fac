import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexText, textToTokenize } from './fold.ts';

const asciiTokens = (text) => text.match(/[a-z\d\P{ASCII}]+/gu) ?? [];

test('the quick spelling for the search index holds the same words as the exact one', async () => {
  const piece = fc.oneof(
    fc.constantFrom("'", '’', ' ', '_', '—', 'O', 'ø', '竜', '7'),
    fc.string({ unit: 'grapheme', maxLength: 2 }),
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 20, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      expect(asciiTokens(textToTokenize(text))).toEqual(asciiTokens(indexText(text)));
    }),
    { seed: 2, numRuns: 1000 },
  );
});
