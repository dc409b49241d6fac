import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { payKi, totalKi } from './sheele.ts';
import '#shared/rules/systems/testing.ts';

test('paying Ki takes exactly the cost, and overdraws no pool', async () => {
  const pool = fc.nat(20);
  const pools = fc.record({ STR: pool, AGI: pool, DEX: pool, CON: pool, POW: pool, WP: pool });
  await fc.assert(
    fc.property(pools, fc.nat(120), (ki, wanted) => {
      const cost = Math.min(wanted, totalKi(ki));
      const left = payKi(ki, cost);
      expect(totalKi(left)).toBe(totalKi(ki) - cost);
      expect(Math.min(...Object.values(left))).toBeGreaterThanOrEqual(0);
    }),
    { seed: 1 },
  );
});
