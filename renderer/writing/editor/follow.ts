import type { Extension } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import { piecesOf } from '../../../shared/rules/dice/results.ts';
import { findLinks } from '../../../shared/markdown/links.ts';
import { follow } from '../clicks.ts';

/** The dice in a line of text, with where they stand. */
export function findDice(text: string): { from: number; to: number; formula: string }[] {
  let to = 0;
  return piecesOf(text).flatMap((piece) => {
    const from = to;
    to += piece.source.length;
    return piece.type === 'dice' ? { from, to, formula: piece.formula } : [];
  });
}

function followAtCursor(view: EditorView, beside: boolean): boolean {
  const { state } = view;
  const { head } = state.selection.main;
  const line = state.doc.lineAt(head);
  const touches = ({ from, to }: { from: number; to: number }): boolean =>
    line.from + from <= head && head <= line.from + to;
  const link = findLinks(line.text).find(touches);
  const dice = findDice(line.text).find(touches);
  const { node } = view.domAtPos(head);
  const spot = node instanceof Element ? node : node.parentElement;
  if (link) follow({ entry: link.id, name: link.name }, spot, beside);
  else if (dice) follow({ dice: dice.formula }, spot, beside);
  return Boolean(link ?? dice);
}

/** What a click does on a link or on dice, for the cursor. */
export const following: Extension = keymap.of([
  {
    key: 'Mod-Enter',
    run: (view) => followAtCursor(view, false),
    shift: (view) => followAtCursor(view, true),
  },
]);
