import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOX, familyLayout } from './familyLayout.ts';
import { radialLayout } from './radialLayout.ts';

const pairsOf = (items) => items.flatMap((a, index) => items.slice(0, index).map((b) => [a, b]));

test('no two entries of a graph crowd each other', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 40, size: 'max' }), (picks) => {
      const nodes = [{ id: 1, distance: 0, via: null }];
      for (const pick of picks) {
        const via = nodes[pick % nodes.length];
        nodes.push({ id: nodes.length + 1, distance: via.distance + 1, via: via.id });
      }
      const points = [...radialLayout(nodes.toSorted((a, b) => a.distance - b.distance)).values()];
      const gaps = pairsOf(points).map(([a, b]) => Math.hypot(a.x - b.x, a.y - b.y));
      expect(Math.min(...gaps)).toBeGreaterThan(80);
    }),
    { seed: 7, numRuns: 50 },
  );
});

test('in any family, parents stand above their children and no boxes overlap', async () => {
  const id = fc.integer({ min: 1, max: 10 });
  const link = fc.tuple(id, fc.constantFrom('parent', 'partner'), id);
  await fc.assert(
    fc.property(fc.uniqueArray(link, { maxLength: 16, selector: String }), (triples) => {
      const links = triples
        .filter(([from, , to]) => from > to)
        .map(([entryId, type, otherId]) => ({ entryId, type, otherId }));
      const people = Array.from({ length: 10 }, (_, index) => ({ id: index + 1 }));
      const placed = familyLayout({ people, links, leftOut: 0 }).people;
      const yOf = (wanted) => placed.find((person) => person.id === wanted).y;
      const upsideDown = links.filter(
        ({ entryId, type, otherId }) => type === 'parent' && yOf(otherId) >= yOf(entryId),
      );
      const overlapping = pairsOf(placed).filter(
        ([a, b]) => Math.abs(a.x - b.x) < BOX.width && Math.abs(a.y - b.y) < BOX.height,
      );
      expect([...upsideDown, ...overlapping]).toEqual([]);
    }),
    { seed: 7, numRuns: 50 },
  );
});
