import { EditorView } from '@codemirror/view';
import { MAX_PICTURE_BYTES } from '#shared/model/file.ts';
import { writeLink, writePicture } from '#shared/markdown/links.ts';
import { call } from '#renderer/core/connection.ts';
import { base64Of } from '#renderer/core/files.ts';
import { withUploaded } from '#renderer/ui/files/content.ts';
import { PICTURE_TYPES } from '#renderer/ui/pictures.tsx';
import { bringInto } from './arriving.ts';
import { positionAt } from './cursor.ts';

/** A picture becomes part of the text. Any other file becomes an entry, which the text embeds. */
async function stored(file: File): Promise<string> {
  if (PICTURE_TYPES.split(',').includes(file.type) && file.size <= MAX_PICTURE_BYTES)
    return writePicture(await call('attachment.add', { base64: await base64Of(file, file.name) }));
  const [id] = await withUploaded([file], (files) => call('file.addFrom', { files }));
  return writeLink({ id, embed: true });
}

/** Storing a file takes a moment, so it never replaces what is selected by then. */
function putAfterSelection(view: EditorView, insert: string): void {
  const from = view.state.selection.main.to;
  view.dispatch({ changes: { from, insert }, selection: { anchor: from + insert.length } });
}

export const insertFiles = (view: EditorView, files: File[]): void =>
  bringInto(view, files, stored, putAfterSelection);

function takeFiles(data: DataTransfer | null, view: EditorView, at?: number): boolean {
  const files = [...(data?.files ?? [])];
  if (files.length === 0) return false;
  if (at !== undefined) view.dispatch({ selection: { anchor: at } });
  insertFiles(view, files);
  return true;
}

export const takingFiles = EditorView.domEventHandlers({
  // Word processors put a picture of copied text beside the text itself.
  paste: ({ clipboardData: data }, view) =>
    !(data?.types.includes('text/html') && data.getData('text/plain')) && takeFiles(data, view),
  // A drawn block is not editable, and would refuse the drop.
  dragover: ({ dataTransfer }) => dataTransfer?.types.includes('Files') ?? false,
  drop: (event, view) => takeFiles(event.dataTransfer, view, positionAt(view, event)),
});
