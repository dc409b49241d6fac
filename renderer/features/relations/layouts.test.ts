import { meanBy, range } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bendsOf } from './bends.ts';
import { BOX, familyLayout } from './familyLayout.ts';
import { radialLayout } from './radialLayout.ts';

const pairsOf = (items) => items.flatMap((a, index) => items.slice(0, index).map((b) => [a, b]));

/** Each pick adds an entry, reached through one of those before it. */
function placed(picks) {
  const nodes = [{ id: 1, distance: 0, via: null }];
  for (const pick of picks) {
    const via = nodes[pick % nodes.length];
    nodes.push({ id: nodes.length + 1, distance: via.distance + 1, via: via.id });
  }
  return radialLayout(nodes.toSorted((a, b) => a.distance - b.distance));
}

test('no two entries of a graph crowd each other', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 40, size: 'max' }), (picks) => {
      const points = [...placed(picks).values()];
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
      const boxes = familyLayout({ people, links, leftOut: 0 }).people;
      const yOf = (wanted) => boxes.find((person) => person.id === wanted).y;
      const upsideDown = links.filter(
        ({ entryId, type, otherId }) => type === 'parent' && yOf(otherId) >= yOf(entryId),
      );
      const overlapping = pairsOf(boxes).filter(
        ([a, b]) => Math.abs(a.x - b.x) < BOX.width && Math.abs(a.y - b.y) < BOX.height,
      );
      expect([...upsideDown, ...overlapping]).toEqual([]);
    }),
    { seed: 7, numRuns: 50 },
  );
});

test('no line of a graph touches an entry that it does not join', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 2, maxLength: 14, size: 'max' }), (picks) => {
      const points = placed(picks);
      const lines = pairsOf([...points.keys()]).map(([entryId, otherId]) => ({ entryId, otherId }));
      const gaps = bendsOf(lines, points).flatMap((bend, index) => {
        const [a, b] = Object.values(lines[index]).map((id) => points.get(id));
        const [dx, dy] = [b.x - a.x, b.y - a.y];
        const curve = range(201).map((step) => {
          const t = step / 200;
          const aside = (2 * t * (1 - t) * bend) / Math.hypot(dx, dy);
          return { x: a.x + t * dx - aside * dy, y: a.y + t * dy + aside * dx };
        });
        return [...points.values()]
          .filter((point) => point !== a && point !== b)
          .map((point) =>
            Math.min(...curve.map(({ x, y }) => Math.hypot(x - point.x, y - point.y))),
          );
      });
      // The radius of the largest mark.
      expect(Math.min(...gaps)).toBeGreaterThan(17);
    }),
    { seed: 7, numRuns: 20 },
  );
});

test('a lone line is straight, and lines between the same two entries part', () => {
  const [there, back] = [
    { entryId: 1, otherId: 2 },
    { entryId: 2, otherId: 1 },
  ];
  // A line that runs back has its right on the other side.
  expect(bendsOf([there, back, there], placed([0]))).toEqual([0, 56, 56]);
});

/** One person's descendants. Each of them in turn founds the next households that are planned. */
function dynasty(plans) {
  const [links, households, heirs] = [[], [], [1]];
  let count = 1;
  for (const own of plans) {
    const heir = heirs.shift();
    for (const { wed, born } of heir ? own : []) {
      const adults = wed ? [heir, (count += 1)] : [heir];
      const children = range(born).map(() => (count += 1));
      if (wed) links.push({ entryId: heir, type: 'partner', otherId: adults[1] });
      for (const entryId of children)
        links.push(...adults.map((otherId) => ({ entryId, type: 'parent', otherId })));
      heirs.push(...children);
      households.push({ adults, children });
    }
  }
  return { households, links, people: range(count).map((index) => ({ id: index + 1 })) };
}

test('in a line of descent, partners stand side by side and children in the order of their parents', async () => {
  const household = fc.record({ wed: fc.boolean(), born: fc.integer({ min: 1, max: 3 }) });
  const plans = fc.array(fc.array(household, { minLength: 1, maxLength: 2 }), {
    minLength: 3,
    maxLength: 7,
  });
  await fc.assert(
    fc.property(plans, (planned) => {
      const { households, ...family } = dynasty(planned);
      const { people } = familyLayout({ ...family, leftOut: 0 });
      const at = (wanted) => people.find(({ id }) => id === wanted);
      const middle = (ids) => meanBy(ids, (id) => at(id).x);
      const parted = households.filter(
        ({ adults }) => Math.abs(at(adults[0]).x - middle(adults)) > BOX.width * 0.75,
      );
      const crossed = pairsOf(households).filter(([a, b]) => {
        const side = middle(a.adults) - middle(b.adults);
        const isAcross = (child) =>
          b.children.some((other) => side * (at(child).x - at(other).x) < 0);
        return at(a.adults[0]).y === at(b.adults[0]).y && a.children.some(isAcross);
      });
      expect([...parted, ...crossed]).toEqual([]);
    }),
    { seed: 7, numRuns: 40 },
  );
});
