import { z } from 'zod';
import { byId, reads, writes } from '#shared/contract/command.ts';
import type { PlayerRef, StaticText } from '#shared/model/reader.ts';
import { patch, rowId } from '#shared/values.ts';
import type { Box, Ends } from './geometry.ts';
import {
  arrowLabel,
  box,
  cardText,
  type CardType,
  cardType,
  color,
  MAX_ARROWS,
  MAX_CARDS,
  side,
} from './model.ts';

export interface Card<Text = string> extends Box {
  id: number;
  type: CardType;
  color: string | null;
  /** A few plain words that stand for it. */
  title: string;
  text: Text;
  /** The entry that a file card shows. Only the game master gets its picture. */
  target: (PlayerRef & { picture?: string }) | null;
}

export interface Arrow extends Ends {
  id: number;
  from: number;
  to: number;
  color: string | null;
  label: string;
  /** Its label as plain words. */
  title: string;
  /** Its label is all secret, so players get no arrow. */
  isSecret: boolean;
}

export interface Board<Text = string> {
  /** The lowest first. */
  cards: Card<Text>[];
  arrows: Arrow[];
}

/** A board that is looked at and not handled. */
export interface StaticBoard {
  /** SVG. */
  drawing: string;
  /** The text of each card that the drawing numbers. */
  cards: StaticText[];
}

const selection = z.strictObject({
  id: rowId,
  cardIds: z.array(rowId).max(MAX_CARDS).default([]),
  arrowIds: z.array(rowId).max(MAX_ARROWS).default([]),
});

const arrowValues = z
  .strictObject({
    label: arrowLabel,
    fromSide: side.nullable(),
    toSide: side.nullable(),
    fromHead: z.boolean(),
    toHead: z.boolean(),
  })
  .partial();

export const boardCommands = {
  'board.get': reads<Board>()(byId),
  'board.arrange': writes()(() =>
    z.strictObject({
      id: rowId,
      cards: z.array(z.strictObject({ id: rowId, ...box })).max(MAX_CARDS),
    }),
  ),
  'board.color': writes()(() => selection.extend({ color: color.nullable() })),
  'board.remove': writes()(() => selection),
  'card.add': writes<number>()(() =>
    z.strictObject({
      boardId: rowId,
      type: cardType,
      text: cardText.default(''),
      color: color.optional(),
      ...box,
    }),
  ),
  'card.update': writes()(() =>
    z.strictObject({ id: rowId, set: z.strictObject({ text: cardText }), base: patch.optional() }),
  ),
  'arrow.add': writes<number>()(() => arrowValues.extend({ from: rowId, to: rowId })),
  'arrow.update': writes()(() =>
    z.strictObject({ id: rowId, set: arrowValues, base: patch.optional() }),
  ),

  'players.board': reads<Board<StaticText>>()(byId),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    boards: typeof boardCommands;
  }
}
