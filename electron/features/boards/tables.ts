import { z } from 'zod';
import { box, cardType, color, side } from '#shared/features/boards/model.ts';
import { flag, id, json, markdown, table, text } from '#electron/core/file/table.ts';

/** The keys of a JSON Canvas file that mean nothing here, kept for its export. */
const extra = json(z.record(z.string(), z.unknown()));

export const boardsTable = table('boards', { entry_id: id, extra });

export const cardsTable = table('board_cards', {
  id,
  entry_id: id,
  /** Its id in JSON Canvas. Arrows name it, so a board can be copied without renumbering them. */
  key: text,
  type: cardType,
  ...box,
  color: color.nullable(),
  text: markdown(),
  extra,
});

export const arrowsTable = table('board_arrows', {
  id,
  entry_id: id,
  key: text,
  from_key: text,
  to_key: text,
  from_side: side.nullable(),
  to_side: side.nullable(),
  from_head: flag,
  to_head: flag,
  color: color.nullable(),
  label: markdown(),
  extra,
});
