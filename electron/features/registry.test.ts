import { globSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FEATURES } from '#electron/host/features.ts';
import * as registry from './registry.ts';

test('every folder of features is in the registry, under its own name', () => {
  const folders = readdirSync(import.meta.dirname, { withFileTypes: true })
    .filter((item) => item.isDirectory())
    .map((folder) => folder.name);
  expect(Object.keys(registry).toSorted()).toEqual(folders.toSorted());
});

test('no two features declare the same command', () => {
  const names = FEATURES.flatMap((feature) => Object.keys(feature.commands ?? {}));
  expect(names).toEqual([...new Set(names)]);
});

test('no SQL in the core names a table of a feature', () => {
  const names = FEATURES.flatMap(({ tables = {} }) =>
    Object.values(tables).map(({ name }) => name),
  );
  const named = new RegExp(`(FROM|JOIN|INTO|UPDATE) (${names.join('|')})\\b`);
  const sources = globSync('electron/core/**/*.ts', {
    exclude: ['**/*.test.ts', '**/testing.ts', '**/migrations/*'],
  });
  expect(sources.filter((file) => named.test(readFileSync(file, 'utf8')))).toEqual([]);
});
