import { insertNewlineAndIndent } from '@codemirror/commands';
import {
  deleteMarkupBackward,
  insertNewlineContinueMarkup,
  markdownLanguage,
} from '@codemirror/lang-markdown';
import { EditorState } from '@codemirror/state';
import { difference } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import { markedNote, scrambledNote, wordsIn } from '#shared/markdown/testing.ts';
import { callout, embed, link, prefix, table, wrap } from './commands.ts';
import { keepingSecrets } from './secrets.ts';

function editor(doc, anchor, head = anchor) {
  const view = {
    refused: vi.fn<() => void>(),
    dispatch: (transaction) => (view.state = transaction.state),
    run: (edit) => view.dispatch(view.state.update(edit(view.state))),
    text: () => view.state.doc.toString(),
  };
  const extensions = [markdownLanguage, keepingSecrets(view.refused)];
  view.state = EditorState.create({ doc, extensions, selection: { anchor, head } });
  return view;
}

/** ‹ and › stand around the selection. */
const editorOn = (text) =>
  editor(text.replace(/[‹›]/g, ''), text.indexOf('‹'), text.indexOf('›') - 1);
const tool = (edit) => (view) => view.run(edit);
const input = (text, userEvent) =>
  tool((state) => ({ ...state.replaceSelection(text), userEvent }));
const enter = (view) => insertNewlineContinueMarkup(view) || insertNewlineAndIndent(view);
const BLOCKS = [table, embed, callout('note'), callout('secret')];

test.each([
  '> [!secret]\n> One‹›\n> Two',
  '[!secret] ‹One›\nTwo',
  '%%One‹› two%%',
  '```ad-gm\nOne‹›\n```',
  '> [!gm]\n> ‹›\n> Two',
])('a block that is added in %j stays inside', (secret) => {
  for (const edit of BLOCKS) {
    const view = editorOn(`Before.\n\n${secret}\n\nAfter.`);
    view.run(edit);
    input('Typed', 'input.type')(view);
    expect(view.refused).not.toHaveBeenCalled();
    expect(withoutSecrets(view.text())).toMatch(/^Before\.\s+After\.$/);
  }
});

test.each([
  [
    'One ‹two\n\nthree› four',
    tool(callout('secret')),
    'One \n\n> [!secret]\n> two\n> \n> three\n\n four',
  ],
  ['One\n‹two\n›three', tool(callout('note')), 'One\n\n> [!note]\n> two\n\nthree'],
  ['> [!secret]\n> ‹One›', tool(prefix('- ')), '> [!secret]\n> - One'],
  ['[!secret] One‹›\nTwo', enter, '[!secret] One\n> \nTwo'],
  ['> [!secret]\n> ‹›\n> Two', deleteMarkupBackward, '> [!secret]\n> Two'],
  ['> [!secret] One‹›', input('\n\nTwo', 'input.drop'), '> [!secret] One\n> \nTwo'],
  ['> ‹[!secret]›\n> One', input('', 'delete.selection'), '> \n> One'],
])('an edit of %j keeps what is hidden, unless it takes the mark off', (text, edit, result) => {
  const view = editorOn(text);
  edit(view);
  expect(view.text()).toBe(result);
});

test('an edit that would break a mark is refused', () => {
  const view = editorOn('> [!se‹c›ret]\n> One');
  view.run(wrap('**'));
  expect([view.text(), view.refused.mock.calls.length]).toEqual(['> [!secret]\n> One', 1]);
});

test('no run of commands uncovers a word or loses one', () => {
  const edits = [...BLOCKS, link, wrap('**'), wrap('_'), prefix('## '), prefix('- ')];
  const keys = [enter, input('a\n\n%%b', 'input.paste')];
  const command = fc.constantFrom(...edits.map(tool), ...keys);
  const steps = fc.array(fc.tuple(command, fc.nat(), fc.nat(6)), { maxLength: 5 });
  const property = fc.property(fc.oneof(markedNote, scrambledNote), steps, (note, chosen) => {
    const view = editor(note, 0);
    for (const [run, place, length] of chosen) {
      const before = view.text();
      const stops = Array.from(before.matchAll(/(?:OPEN|CANARY)\d+z|[^]|$/g), ({ index }) => index);
      const first = place % stops.length;
      const head = stops[keys.includes(run) ? first : first + length ** 2] ?? before.length;
      view.run(() => ({ selection: { anchor: stops[first], head } }));
      run(view);
      const [was, is] = [before, view.text()].map((text) => wordsIn(withoutSecrets(text)));
      expect(difference(is, was)).toEqual([]);
      expect(wordsIn(view.text())).toEqual(wordsIn(note));
    }
  });
  return fc.assert(property, { seed: 1, numRuns: 300 });
});
