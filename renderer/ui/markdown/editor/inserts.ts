// What the toolbar and the "/" menu can put into a text.
import {
  type CompletionContext,
  type CompletionResult,
  startCompletion,
} from '@codemirror/autocomplete';
import { Facet } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { block, callout, type Edit, embed, link, prefix, table } from './commands.ts';

export type Action = (view: EditorView) => void;

/** Opens the dialog of an action that asks something first. */
export const asking = Facet.define<(what: 'file' | 'list' | 'spelling') => void>();

export const editing =
  (edit: Edit): Action =>
  (view) =>
    view.dispatch(edit(view.state));

const completing =
  (edit: Edit): Action =>
  (view) => {
    view.dispatch(edit(view.state));
    startCompletion(view);
  };

/** Types a text, and selects the part of it that is meant to be typed over. */
const around = (before: string, sample: string, after = ''): Action =>
  editing(({ selection: { main } }) => ({
    changes: { from: main.to, insert: before + sample + after },
    selection: { anchor: main.to + before.length, head: main.to + before.length + sample.length },
  }));

/** Adds a block between two fences, with the cursor at the end of its content. */
const fenced =
  (open: string, content: string[], close = '```'): Action =>
  (view) => {
    editing(block(open, ...content, close))(view);
    const { doc, selection } = view.state;
    view.dispatch({ selection: { anchor: doc.lineAt(selection.main.head).from - 1 } });
  };

export const INSERTS = {
  Heading: editing(prefix('## ')),
  Subheading: editing(prefix('### ')),
  List: editing(prefix('- ')),
  'Numbered list': editing(prefix('1. ')),
  Task: editing(prefix('- [ ] ')),
  Secret: editing(callout('secret')),
  'Read-aloud text': editing(callout('read-aloud')),
  Callout: editing(callout('note')),
  Table: editing(table),
  'Link to an entry': completing(link),
  'Embed an entry': completing(embed),
  'Picture or file': (view) => view.state.facet(asking)[0]?.('file'),
  'Live list': (view) => view.state.facet(asking)[0]?.('list'),
  Dice: around('', '2d6'),
  'Hidden comment': around('%%', 'comment', '%%'),
  Highlight: around('==', 'words', '=='),
  Footnote: around('^[', 'note', ']'),
  'Web link': around('[words](', 'https://', ')'),
  Quote: editing(block('> ')),
  Divider: editing(block('---', '')),
  Maths: fenced('$$', [''], '$$'),
  Code: fenced('```', ['']),
  'Stat block': fenced('```statblock', ['name: ']),
  Encounter: fenced('```encounter', ['creatures:', '  - 2: ']),
} satisfies Record<string, Action>;

/** After a space too, but not in "and/or", "1 / 2" or an address. */
const SLASH = /(?<=^|\s)\/(?:\p{L}[\p{L} -]{0,20})?$/u;

export function completeInsert(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(SLASH);
  if (!typed) return null;
  const words = typed.text.slice(1).toLowerCase();
  const options = Object.entries(INSERTS)
    .filter(([label]) =>
      ` ${label.toLowerCase()}`.replace('-', ' ').includes(` ${words.replace('-', ' ')}`),
    )
    .map(([label, insert]) => ({
      label,
      apply(view: EditorView, _option: unknown, from: number, to: number) {
        view.dispatch({ changes: { from, to }, userEvent: 'delete' });
        insert(view);
      },
    }));
  return { from: typed.from, options, filter: false };
}
