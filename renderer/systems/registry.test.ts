import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { viewRegistry } from './registry.ts';

test('every folder of screens is offered under its own name', () => {
  const folders = readdirSync(import.meta.dirname).filter((name) => !name.includes('.'));
  expect(Object.keys(viewRegistry).toSorted()).toEqual(folders);
});
