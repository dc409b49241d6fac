import { expect, test } from 'vitest';
import { keysOf, matchesKeys, SHORTCUTS } from './shortcuts.ts';

const press = (key, held = {}) => ({
  key,
  code: '',
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
  ...held,
});

test.each([
  ['Mod K', press('k', { ctrlKey: true }), false, true],
  ['Mod K', press('k', { metaKey: true }), true, true],
  // On a Mac, Control+K cuts to the end of the line.
  ['Mod K', press('k', { ctrlKey: true }), true, false],
  ['Mod Z', press('Z', { ctrlKey: true, shiftKey: true }), false, false],
  ['Mod Z', press('я', { code: 'KeyZ', ctrlKey: true }), false, true],
  // A German keyboard swaps Y and Z; a Polish one types ż with Control and Alt.
  ['Mod Z', press('y', { code: 'KeyZ', ctrlKey: true }), false, false],
  ['Mod Z', press('ż', { code: 'KeyZ', ctrlKey: true, altKey: true }), false, false],
  ['?', press('?', { shiftKey: true }), false, true],
  ['?', press('?'), false, true],
  ['N', press('n', { metaKey: true }), false, false],
])('%s against %o, on a Mac: %s', (keys, pressed, mac, matches) => {
  expect(matchesKeys(keys, pressed, mac)).toBe(matches);
});

test.each([true, false])('no key has two meanings in one place, on a Mac: %s', (mac) => {
  for (const { where: place } of Object.values(SHORTCUTS)) {
    const keys = Object.entries(SHORTCUTS)
      .filter(([, { where }]) => where === place || where === SHORTCUTS.search.where)
      .flatMap(([name]) => keysOf(name, mac));
    expect(keys).toEqual([...new Set(keys)]);
  }
});
