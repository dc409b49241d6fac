import { existsSync, readdirSync } from 'node:fs';
import { attempt } from 'es-toolkit';
import { beforeEach, expect, test } from 'vitest';
import { findMode } from '#shared/rules/encounter/modes.ts';
import {
  allSystems,
  isLoaded,
  loadSystems,
  offerSystems,
  sheetType,
  systemIds,
  withSystems,
} from '#shared/rules/loadedSystems.ts';
import { findRule } from '#shared/rules/allRules.ts';
import { systemRegistry } from './registry.ts';

beforeEach(() => offerSystems(systemRegistry));

test('every folder of rules is offered under its own name, and has its manual page', async () => {
  const folders = readdirSync(import.meta.dirname).filter((name) => !name.includes('.'));
  expect(systemIds().toSorted()).toEqual(folders);
  await loadSystems();
  expect(allSystems().map(({ id }) => id)).toEqual(systemIds());
  for (const { manual } of allSystems()) expect(existsSync(`docs/manual/${manual}`)).toBe(true);
});

test('a rule or an encounter mode loads its own system and no other', async () => {
  await withSystems(() => [findMode('plain'), attempt(() => findRule('gurps.check'))]);
  expect(systemIds().filter(isLoaded)).toEqual([]);
  await withSystems(() => [findRule('solar.check'), findMode('anima.social')]);
  expect(systemIds().filter(isLoaded)).toEqual(['solar', 'anima']);
});

test('a system that is not loaded is never taken for one that does not exist', async () => {
  await loadSystems(['solar']);
  expect(allSystems).toThrow('not loaded');
  expect(() => sheetType('energy', 'item')).toThrow('not loaded');
  expect(sheetType('gurps', 'item')).toBeUndefined();
});

test('work that catches the error of a missing system is still run again', async () => {
  expect(await withSystems(() => attempt(() => sheetType('energy', 'item'))[1])).toBeTruthy();
});
