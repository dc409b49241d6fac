import { EditorView } from '@codemirror/view';
import { MAX_PICTURE_BYTES } from '#shared/contract/entries.ts';
import { writePicture } from '#shared/markdown/links.ts';
import { call } from '#renderer/core/connection.ts';
import { readBase64 } from '#renderer/core/files.ts';
import { complain } from '#renderer/core/writes.ts';

/** Storing a picture takes a moment, so it never replaces what is selected by then. */
export async function insertPictures(view: EditorView, files: File[]): Promise<void> {
  for (const file of files) {
    const hash = await call('attachment.add', {
      base64: await readBase64(file, 'A picture', MAX_PICTURE_BYTES),
    });
    const [from, insert] = [view.state.selection.main.to, writePicture(hash)];
    view.dispatch({ changes: { from, insert }, selection: { anchor: from + insert.length } });
  }
}

function takePictures(data: DataTransfer | null, view: EditorView, at?: number): boolean {
  const files = [...(data?.files ?? [])].filter(({ type }) => type.startsWith('image/'));
  if (files.length === 0) return false;
  if (at !== undefined) view.dispatch({ selection: { anchor: at } });
  insertPictures(view, files).catch(complain);
  return true;
}

export const takingPictures = EditorView.domEventHandlers({
  // Word processors put a picture of copied text beside the text itself.
  paste: ({ clipboardData: data }, view) =>
    !(data?.types.includes('text/html') && data.getData('text/plain')) && takePictures(data, view),
  drop: ({ dataTransfer, clientX: x, clientY: y }, view) =>
    takePictures(dataTransfer, view, view.posAtCoords({ x, y }, false)),
});
