import { autocompletion } from '@codemirror/autocomplete';
import { standardKeymap } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown';
import { language } from '@codemirror/language';
import { EditorState, type Extension, StateEffect } from '@codemirror/state';
import { EditorView, keymap, tooltips } from '@codemirror/view';
import { tell } from '#renderer/core/writes.ts';
import { pressedAmong } from '#renderer/ui/shortcuts.tsx';
import { cursor } from './cursor.ts';
import { takingFiles } from './files.ts';
import { finding } from './finding.ts';
import { following } from './follow.ts';
import { completeInsert } from './inserts.ts';
import { openLines } from './lines.ts';
import { completeLink, resolveTypedLinks } from './linking.ts';
import { takingEntries, takingFormattedText } from './pasting.ts';
import { spelling } from './spelling/spelling.ts';
import { completeSpelling } from './spelling/corrections.ts';
import { preview } from './preview.ts';
import { keepingSecrets, quoteMarksOf, secretQuoteAt } from './secrets.ts';
import { structureKeys } from './structureKeys.ts';
import { EMPHASES } from './Toolbar.tsx';

/** Enter and Backspace continue and end lists by a parser of their own, which a text that is only read can do without. */
const listKeys = EditorState.transactionExtender.of(({ startState, selection }) =>
  selection && !startState.facet(language)
    ? { effects: StateEffect.appendConfig.of(markdownLanguage) }
    : null,
);

// There is no history here: Ctrl+Z is the campaign's undo.
export const behaviour: Extension = [
  preview,
  openLines,
  cursor,
  listKeys,
  finding,
  autocompletion({
    override: [completeLink, completeInsert, completeSpelling],
    icons: false,
    activateOnTypingDelay: 20,
    interactionDelay: 0,
  }),
  // Cards clip what sticks out of them.
  tooltips({ parent: document.body }),
  resolveTypedLinks,
  following,
  structureKeys,
  takingFiles,
  takingFormattedText,
  takingEntries,
  spelling,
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
  }),
];
