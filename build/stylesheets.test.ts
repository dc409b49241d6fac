import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no selector makes every element look through its siblings, which is quadratic in a long note', () => {
  const sheets = globSync('renderer/**/*.css');
  const rules = sheets.flatMap((file) => readFileSync(file, 'utf8').match(/^\S.*[,{]$/gm) ?? []);
  expect(rules).toContain('.prose {');
  expect(rules.filter((rule) => /~ [^.]/.test(rule))).toEqual([]);
});
