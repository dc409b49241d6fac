import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// The declarations need a page, so this reads a registry as text. The linter refuses an unused import.
test.each([
  ['renderer/features', 'feature.ts', 'home'],
  ['renderer/systems', 'index.ts', 'solar'],
])('the registry of %s lists every declaration', (parent, declaration, known) => {
  const folders = readdirSync(parent).filter((name) =>
    existsSync(`${parent}/${name}/${declaration}`),
  );
  const registry = readFileSync(`${parent}/registry.ts`, 'utf8');
  expect(folders).toContain(known);
  expect(folders.filter((name) => !registry.includes(`'./${name}/${declaration}'`))).toEqual([]);
});
