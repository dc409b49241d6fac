import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inPieces } from '../testing.ts';
import { skeletonOf } from './skeleton.ts';

const text = fc.string({ unit: fc.constantFrom('😀', ...'a"\\{}[],:\n'.split('')) });
const value = fc.oneof(text, fc.jsonValue({ maxDepth: 2 }), fc.dictionary(text, fc.array(text)));

test('each value of a section is handed over whole, however the text is cut', async () => {
  const files = fc.record({ a: value, rows: fc.dictionary(text, fc.array(value)), b: value });
  await fc.assert(
    fc.asyncProperty(files, fc.nat(2), fc.nat(9), async (file, indent, size) => {
      const [json, taken] = [JSON.stringify(file, null, indent), []];
      const rows = { depth: 3, standIn: (one) => taken.push(JSON.parse(one)) - 1 };
      const skeleton = JSON.parse(
        await skeletonOf(inPieces(json, size + 1), (key) => (key === 'rows' ? rows : undefined)),
      );
      for (const places of Object.values<number[]>(skeleton.rows))
        places.splice(0, Infinity, ...places.map((place) => taken[place]));
      expect(JSON.stringify(skeleton, null, indent)).toBe(json);
    }),
    { seed: 1, numRuns: 300 },
  );
});
