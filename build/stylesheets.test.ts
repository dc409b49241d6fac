import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sheets = globSync('renderer/**/*.css');
const rules = sheets.flatMap((file) => readFileSync(file, 'utf8').match(/^\S.*[,{]$/gm) ?? []);

test('no selector asks about inline styles, which restyles a whole page whenever anything moves', () => {
  expect(rules.filter((rule) => rule.includes('[style'))).toEqual([]);
});

test('no selector makes every element look through its siblings, which is quadratic in a long note', () => {
  expect(rules).toContain('.prose {');
  expect(rules.filter((rule) => /~ [^.]/.test(rule))).toEqual([]);
});
