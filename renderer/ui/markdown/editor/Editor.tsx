import { standardKeymap } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown';
import { Annotation, Compartment, type Extension } from '@codemirror/state';
import {
  EditorView,
  keymap,
  placeholder as placeholderText,
  type ViewUpdate,
} from '@codemirror/view';
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Draft } from '#renderer/core/useDraft.ts';
import { tell } from '#renderer/core/writes.ts';
import { clickInText } from '../clicks.ts';
import { useTextContext } from '../useTextContext.ts';
import { pressedAmong } from '#renderer/ui/shortcuts.tsx';
import { following } from './follow.ts';
import { linking } from './linking.ts';
import { takingFiles } from './files.ts';
import { keepingSecrets, quoteMarksOf, secretQuoteAt } from './secrets.ts';
import { liveStyling, textContext } from './styling.ts';
import { Toolbar, EMPHASES } from './Toolbar.tsx';

/** Marks a change that came from the campaign, such as an undo, and is not to be saved again. */
const fromOutside = Annotation.define<boolean>();
const contextSlot = new Compartment();

// There is no history here: Ctrl+Z is the campaign's undo.
const behaviour: Extension = [
  markdownLanguage,
  liveStyling,
  linking,
  following,
  takingFiles,
  keepingSecrets(() => tell('That would show hidden text to players, so nothing was changed.')),
  EditorView.lineWrapping,
  // A blank line would end a secret, so paragraphs that are pasted into one stay quoted.
  EditorView.clipboardInputFilter.of((text, { doc, selection: { main } }) => {
    const quote = secretQuoteAt(doc, main.from) || quoteMarksOf(doc.lineAt(main.from).text);
    return text.replace(/\r\n?|\n/g, `\n${quote}`);
  }),
  keymap.of([...markdownKeymap, ...standardKeymap]),
  EditorView.domEventHandlers({
    keydown(event, view) {
      const edit = pressedAmong(event, EMPHASES);
      if (edit) view.dispatch(edit(view.state));
      return edit !== undefined;
    },
    // A click on dice also places the cursor, so that they can be edited.
    mousedown: (event) =>
      event.button === 0 && (event.target as HTMLElement).matches('.chip') && clickInText(event),
    click: (event) => (event.target as HTMLElement).closest('.dice') !== null && clickInText(event),
  }),
];

/** A new paragraph, a paste or a cut is where a writer expects undo to stop. */
function startsStep({ changes }: ViewUpdate): boolean {
  let starts = false;
  changes.iterChanges(
    (from, to, _from, _to, inserted) =>
      (starts ||= inserted.lines > 1 || inserted.length > 40 || to - from > 40),
  );
  return starts;
}

/** The smallest change that gives the new text, so that the cursor stays where it was. */
function difference(old: string, next: string): { from: number; to: number; insert: string } {
  let [from, tail] = [0, 0];
  const shared = Math.min(old.length, next.length);
  while (from < shared && old[from] === next[from]) from += 1;
  while (tail < shared - from && old.at(-1 - tail) === next.at(-1 - tail)) tail += 1;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

export interface EditorProps {
  label: string;
  draft: Draft<string>;
  placeholder?: string;
  autoFocus?: boolean;
}

export function Editor({ label, draft, placeholder = '', autoFocus }: EditorProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const context = useTextContext(draft.typed);

  const onUpdate = useEffectEvent((update: ViewUpdate) => {
    if (
      update.docChanged &&
      !update.transactions.some((transaction) => transaction.annotation(fromOutside))
    ) {
      draft.change(update.state.doc.toString(), startsStep(update));
    }
    if (update.focusChanged && !update.view.hasFocus) draft.props.onBlur();
  });
  const start = useEffectEvent(() => ({ doc: draft.typed, focus: autoFocus }));

  useLayoutEffect(() => {
    const { doc, focus } = start();
    const editor = new EditorView({
      parent: host.current ?? undefined,
      doc,
      extensions: [
        behaviour,
        contextSlot.of([]),
        placeholderText(placeholder),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of((update) => onUpdate(update)),
      ],
    });
    view.current = editor;
    if (focus) {
      editor.dispatch({ selection: { anchor: editor.state.doc.length } });
      editor.focus();
    }
    return () => editor.destroy();
  }, [label, placeholder]);

  useLayoutEffect(() => {
    view.current?.dispatch({ effects: contextSlot.reconfigure(textContext.of(context)) });
  }, [context, label, placeholder]);

  useLayoutEffect(() => {
    const shown = view.current?.state.doc.toString();
    if (shown === undefined || shown === draft.typed) return;
    view.current?.dispatch({
      changes: difference(shown, draft.typed),
      annotations: fromOutside.of(true),
      filter: false,
    });
  }, [draft.typed]);

  return (
    <>
      <Toolbar view={view} />
      <div ref={host} />
    </>
  );
}
