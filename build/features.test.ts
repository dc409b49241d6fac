import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// The declarations need a page, so this reads the registry as text. The linter refuses an unused import.
test('the registry lists every feature folder', () => {
  const folders = readdirSync('renderer/features').filter((name) => !name.includes('.'));
  const registry = readFileSync('renderer/features/registry.ts', 'utf8');
  expect(folders).toContain('home');
  expect(folders.filter((name) => !registry.includes(`'./${name}/feature.ts'`))).toEqual([]);
});
