import { startCompletion } from '@codemirror/autocomplete';
import { EditorSelection } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { range } from 'es-toolkit';
import { MAX_PICTURE_BYTES } from '../../../shared/contract/entries.ts';
import { writePicture } from '../../../shared/markdown/links.ts';
import { call } from '../../core/connection.ts';
import { readBase64 } from '../../core/files.ts';

export type Edit = (view: EditorView) => void;

/** Puts a mark on both sides of the selection, or takes it off again. */
export const wrap =
  (mark: string): Edit =>
  (view) => {
    const { state } = view;
    const size = mark.length;
    view.dispatch(
      state.changeByRange(({ from, to }) => {
        const marked =
          from >= size &&
          state.sliceDoc(from - size, from) === mark &&
          state.sliceDoc(to, to + size) === mark;
        return marked
          ? {
              changes: [
                { from: from - size, to: from },
                { from: to, to: to + size },
              ],
              range: EditorSelection.range(from - size, to - size),
            }
          : {
              changes: [
                { from, insert: mark },
                { from: to, insert: mark },
              ],
              range: EditorSelection.range(from + size, to + size),
            };
      }),
    );
  };

function selectedLines({
  state: { doc, selection },
}: EditorView): { from: number; to: number; text: string }[] {
  return range(
    doc.lineAt(selection.main.from).number,
    doc.lineAt(selection.main.to).number + 1,
  ).map((number) => doc.line(number));
}

/** Starts each selected line with a mark, or takes it off again. */
export const prefix =
  (mark: string): Edit =>
  (view) => {
    const lines = selectedLines(view);
    const marked = lines.every(({ text }) => text.startsWith(mark));
    const changes = view.state.changes(
      lines.map(({ from }) => (marked ? { from, to: from + mark.length } : { from, insert: mark })),
    );
    view.dispatch({ changes, selection: view.state.selection.map(changes, 1) });
  };

/** Replaces a stretch with a block that blank lines set apart, and puts the cursor at its end. */
function insertBlock(view: EditorView, from: number, to: number, block: string): void {
  const { state } = view;
  const gap = (text: string): string =>
    text === '' ? '' : '\n'.repeat(2 - (/^\n*/.exec(text)?.[0].length ?? 0));
  const before = gap(
    state
      .sliceDoc(Math.max(0, from - 2), from)
      .split('')
      .reverse()
      .join(''),
  );
  const insert = before + block + gap(state.sliceDoc(to, to + 2));
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + before.length + block.length },
    scrollIntoView: true,
  });
}

/** The selected text becomes the callout's; with none, an empty one is begun. */
export const callout =
  (type: string): Edit =>
  (view) => {
    const { from, to, empty } = view.state.selection.main;
    const at = empty ? view.state.doc.lineAt(to).to : from;
    const quoted = view.state.sliceDoc(from, to).replace(/^/gm, '> ');
    insertBlock(view, at, empty ? at : to, `> [!${type}]\n${quoted}`);
  };

export const table: Edit = (view) => {
  const { to } = view.state.doc.lineAt(view.state.selection.main.to);
  insertBlock(view, to, to, '| Heading | Heading |\n| ------- | ------- |\n|         |         |');
};

/** Opens the completion. Selected text becomes the link's label. */
export const link =
  (embed: boolean): Edit =>
  (view) => {
    const { from, to } = view.state.selection.main;
    const label = view.state.sliceDoc(from, to).replace(/[[\]\n]/g, ' ');
    if (embed) insertBlock(view, view.state.doc.lineAt(to).to, view.state.doc.lineAt(to).to, '![[');
    else
      view.dispatch({
        changes: { from, to, insert: label ? `[[|${label}]]` : '[[' },
        selection: { anchor: from + 2 },
      });
    startCompletion(view);
  };

export async function insertPictures(view: EditorView, files: File[]): Promise<void> {
  for (const file of files) {
    const hash = await call('attachment.add', {
      base64: await readBase64(file, 'A picture', MAX_PICTURE_BYTES),
    });
    view.dispatch(view.state.replaceSelection(writePicture(hash)));
  }
}
