import { EditorState } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { expect, test } from 'vitest';
import { structureKeys } from './structureKeys.ts';

/** The text after a key, with ‸ at the cursor. Undefined if the key is left to others. */
function press(key, text, how = 'run') {
  let state = EditorState.create({
    doc: text.replace('‸', ''),
    selection: { anchor: text.indexOf('‸') },
    extensions: structureKeys,
  });
  const target = { state, dispatch: (transaction) => (state = transaction.state) };
  const bindings = state.facet(keymap).flat();
  if (!bindings.some((binding) => binding.key === key && binding[how](target))) return undefined;
  const { head } = state.selection.main;
  return `${state.sliceDoc(0, head)}‸${state.sliceDoc(head)}`;
}

test('Tab goes from cell to cell, past the dashes and the bar of a link, and then leaves', () => {
  expect(press('Tab', '| a | b‸ |\n|-|-|\n| [[#1|c]] | d |')).toBe(
    '| a | b |\n|-|-|\n| [[#1|c]]‸ | d |',
  );
  expect(press('Tab', '| a | b |\n|-|-|\n| ‸c | d |', 'shift')).toBe(
    '| a | b‸ |\n|-|-|\n| c | d |',
  );
  expect(press('Tab', '| a |\n|-|\n| c‸ |\n\nEnd')).toBeUndefined();
});

test('Enter adds a row, ends the table in an empty one, and stays in a secret', () => {
  const table = '> [!secret]\n> | a |\n> |-|\n> | b |';
  expect(press('Enter', `${table}‸`)).toBe(`${table}\n> | ‸ |`);
  expect(press('Enter', `${table}\n> | ‸ |`)).toBe(`${table}\n>\n> ‸`);
});

test('Tab nests an item one level under the one before it, and Shift+Tab takes it out', () => {
  expect(press('Tab', '1. a\n2. b‸')).toBe('1. a\n   1. b‸');
  expect(press('Tab', '- a\n  - b‸')).toBeUndefined();
  expect(press('Tab', '- a\n  - b\n  - c‸', 'shift')).toBe('- a\n  - b\n- c‸');
  expect(press('Tab', '- a\n- b‸', 'shift')).toBeUndefined();
});
