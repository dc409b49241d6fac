import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sheets = globSync('renderer/**/*.css');
const rules = sheets.flatMap((file) => readFileSync(file, 'utf8').match(/^\S.*[,{]$/gm) ?? []);

test('no selector asks about inline styles, which restyles a whole page whenever anything moves', () => {
  expect(rules.filter((rule) => rule.includes('[style'))).toEqual([]);
});

test('the shell asks only about its own children, or any change to a screen would restyle it', () => {
  expect(rules.filter((rule) => /\.(shell|pane|screen):has\([^>]/.test(rule))).toEqual([]);
});

test('no selector makes every element look through its siblings, which is quadratic in a long note', () => {
  expect(rules).toContain('.prose {');
  expect(rules.filter((rule) => /~ [^.]/.test(rule))).toEqual([]);
});
