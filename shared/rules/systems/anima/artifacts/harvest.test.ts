import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bandsOf } from './harvest.ts';
import '#shared/rules/systems/testing.ts';

test('harvest bands never overlap or leave the d100, and a whole body has no gaps', async () => {
  const quarry = fc.record({ gnosis: fc.nat(60), creatureLevel: fc.nat(99), sizeSteps: fc.nat(3) });
  await fc.assert(
    fc.property(quarry, (given) => {
      const bands = bandsOf(given).filter((band) => band !== null);
      const faces = bands.flatMap(([low, high]) =>
        Array.from({ length: high - low + 1 }, (_, n) => low + n),
      );
      expect(new Set(faces).size).toBe(faces.length);
      expect(faces.every((face) => face >= 1 && face <= 100)).toBe(true);
      expect(faces.length === 100).toBe(given.gnosis >= 10 && given.sizeSteps === 0);
    }),
    { seed: 1 },
  );
});
