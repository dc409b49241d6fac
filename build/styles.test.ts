import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from './vite.ts';

const filesAt = (pattern) => globSync(join(root, pattern).replaceAll('\\', '/'));
const classesIn = (file) => readFileSync(file, 'utf8').match(/\bm_[\da-f]{6,8}\b/g) ?? [];
const built = (extension) =>
  new Set(filesAt(`dist/renderer/assets/*.${extension}`).flatMap(classesIn));

test('renderer/ui/mantine.css imports the styles of every component in the app', () => {
  const unstyled = built('js').difference(built('css'));
  const sheets = filesAt('node_modules/@mantine/core/styles/!(*.layer).css');
  expect(built('js').size).toBeGreaterThan(0);
  expect(sheets.length).toBeGreaterThan(0);
  expect(sheets.filter((sheet) => classesIn(sheet).some((name) => unstyled.has(name)))).toEqual([]);
});
