import { expect, test } from 'vitest';
import { formatNumber } from './numbers.ts';

test.each([
  [-0, '0'],
  [999, '999'],
  [-100, '−100'],
  [-1000, '−1,000'],
  [123_456_789, '123,456,789'],
  [1234.5678, '1,234.5678'],
  [1e21, '1,000,000,000,000,000,000,000'],
])('%d is written as %s', (value, written) => {
  expect(formatNumber(value)).toBe(written);
});
