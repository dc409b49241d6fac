import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { Fields } from '#shared/expression/values.ts';
import { firstInOrder } from './order.ts';

test.each([0, 1, 7, 99, 100, Infinity])(
  'the first %d are those of a whole, stable sort',
  (count) => {
    const rows = range(100).map((place) => Fields.of([['rank', (place * 37) % 11]]));
    const order = (a, b) => a.get('rank') - b.get('rank');
    const places = (some) => some.map((row) => rows.indexOf(row));
    expect(places(firstInOrder({ rows, order }, count))).toEqual(
      places(rows.toSorted(order).slice(0, count)),
    );
  },
);
