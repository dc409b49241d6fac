import type { PrintDocument } from '#shared/features/print/commands.ts';
import type { EntryRow } from '#electron/core/entries/read.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { staticBoard } from '#electron/features/boards/index.ts';
import { profileOf } from './profile.ts';

export function board(reader: Reader, row: EntryRow): PrintDocument {
  const document = { title: row.name, head: profileOf(reader, row), parts: [] };
  const shown = staticBoard(reader, row);
  if (!shown) return document;
  const lines = shown.cards.map((text, index) => ({ lead: `${index + 1}.`, text }));
  return {
    ...document,
    parts: [
      { type: 'drawing', title: 'Board', svg: shown.drawing },
      { type: 'lines', title: 'Cards', lines },
    ],
  };
}
