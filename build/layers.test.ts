import { expect, test } from 'vitest';
import { layerFaults } from './layers.ts';

const faultsOf = (...pairs) => layerFaults(pairs.map(([from, to]) => ({ from, to })));

test('imports that run down are allowed', () => {
  expect(
    faultsOf(
      ['electron/features/registry.ts', 'electron/features/maps/feature.ts'],
      ['electron/features/maps/read.ts', 'electron/core/file/store.ts'],
      ['electron/features/print/map.ts', 'electron/features/maps/index.ts'],
      ['renderer/systems/anima/index.ts', 'shared/rules/systems/anima/dice.ts'],
      ['shared/rules/systems/registry.ts', 'shared/rules/systems/anima/index.ts'],
    ),
  ).toEqual([]);
});

test.each([
  ['electron/core/campaign.ts', 'shared/features/maps/model.ts', 'the core knows no feature'],
  ['renderer/shell/App.tsx', 'shared/rules/systems/anima/dice.ts', 'know a game'],
  ['renderer/systems/solar/index.ts', 'shared/rules/systems/anima/dice.ts', 'know a game'],
  ['electron/features/print/map.ts', 'electron/features/maps/read.ts', 'through its index.ts'],
])('%s may not import %s', (from, to, reason) => {
  expect(faultsOf([from, to])).toEqual([expect.stringContaining(reason)]);
});

test('a circle of folders is reported once, however long it is and whichever files make it', () => {
  const faults = faultsOf(
    ['shared/a/one.ts', 'shared/b/deep/one.ts'],
    ['shared/b/two.ts', 'shared/c/one.ts'],
    ['shared/c/two.ts', 'shared/a/two.ts'],
  );
  expect(faults).toEqual([expect.stringContaining('shared/c/two.ts imports shared/a/two.ts')]);
});
