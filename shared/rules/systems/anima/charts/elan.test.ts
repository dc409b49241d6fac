import { expect, test } from 'vitest';
import { giftChart } from './elan.ts';
import '#shared/rules/systems/testing.ts';

test('the catalogue has 224 gifts, and each gift that one needs is in it', () => {
  const needed = [...giftChart.rows.values()].flatMap((cells) =>
    String(cells[3].value).split(' or '),
  );
  expect(giftChart.rows.size).toBe(224);
  expect(needed.filter((name) => name && !giftChart.rows.has(name))).toEqual([]);
});
