import type { Extension } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import { findLinks } from '#shared/markdown/links.ts';
import { findDice } from '#shared/markdown/dice.ts';
import { anchorKey } from '#shared/markdown/parts.ts';
import type { Span } from '#shared/markdown/spans.ts';
import { follow } from '../clicks.ts';

function followAtCursor(view: EditorView, beside: boolean): boolean {
  const { head } = view.state.selection.main;
  const text = view.state.doc.toString();
  const touches = ({ from, to }: Span): boolean => from <= head && head <= to;
  const link = findLinks(text).find((each) => touches(each) && (each.id ?? each.name));
  const dice = findDice(text).find(touches);
  const { node } = view.domAtPos(head);
  const spot = node instanceof Element ? node : node.parentElement;
  if (link)
    follow(
      { entry: link.id, name: link.name, spot: link.anchor && anchorKey(link.anchor) },
      spot,
      beside,
    );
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
