import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { MOST_FOES, mostFoesWithin } from './fairFight.ts';

test('the search finds the most foes within a risk from any start, and has tried the next number too', () => {
  for (const most of range(MOST_FOES + 1))
    for (const start of [1, 2, 7, MOST_FOES, 200]) {
      const tried = [];
      const found = mostFoesWithin(0.2, start, (count) => {
        tried.push(count);
        return count <= most ? 0.2 : 0.21;
      });
      expect(found).toBe(most);
      const around = [most, most + 1].filter((count) => count >= 1 && count <= MOST_FOES);
      expect(tried).toEqual(expect.arrayContaining(around));
      expect(new Set(tried).size).toBe(tried.length);
      expect(tried.length).toBeLessThan(13);
    }
});
