import { drawBoard, numbered } from '#shared/features/boards/drawing.ts';
import type { StaticBoard } from '#shared/features/boards/commands.ts';
import type { EntryRow } from '#electron/core/entries/read.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { readBoard } from './read.ts';

/** Undefined unless the entry is a board with a card that they see. */
export function staticBoard(reader: Reader, { id, kind }: EntryRow): StaticBoard | undefined {
  const board = kind === 'board' ? readBoard(reader, id) : undefined;
  if (!board?.cards.length) return undefined;
  return {
    drawing: drawBoard(board),
    cards: numbered(board).map(({ text }) => reader.text(text, id)),
  };
}
