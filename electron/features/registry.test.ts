import { readdirSync } from 'node:fs';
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
