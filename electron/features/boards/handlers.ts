import { randomBytes } from 'node:crypto';
import type { Parsed } from '#shared/contract/index.ts';
import { shownText } from '#shared/features/boards/cards.ts';
import type { boardCommands } from '#shared/features/boards/commands.ts';
import { MAX_ARROWS, MAX_CARDS } from '#shared/features/boards/model.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { RowOf } from '#electron/core/file/table.ts';
import { assertFresh, done, type HandlersOf } from '#electron/core/handler.ts';
import { readBoard, requireBoard } from './read.ts';
import { arrowsTable, cardsTable } from './tables.ts';

const newKey = (): string => randomBytes(8).toString('hex');

function requireCard(store: Store, id: number): RowOf<typeof cardsTable> {
  const card = store.find(cardsTable, id);
  if (!card) throw new Refusal('That card is no longer there.');
  return card;
}

function assertRoom(store: Store, id: number, what: 'cards' | 'arrows', most: number): void {
  if (store.count(`board_${what} WHERE entry_id = ?`, id) >= most)
    throw new Refusal(`A board holds at most ${formatNumber(most)} ${what}.`);
}

function arrowCells(values: Parsed<'arrow.update'>['set']): Partial<RowOf<typeof arrowsTable>> {
  const asFlag = (on?: boolean): number | undefined => (on === undefined ? on : Number(on));
  return {
    label: values.label,
    from_side: values.fromSide,
    to_side: values.toSide,
    from_head: asFlag(values.fromHead),
    to_head: asFlag(values.toHead),
  };
}

/** "2 cards and 1 arrow on The Plot", for the label of a step. */
function describe(store: Store, { id, cardIds, arrowIds }: Parsed<'board.remove'>): string {
  const counts = [
    cardIds.length > 0 && countOf(cardIds.length, 'card'),
    arrowIds.length > 0 && countOf(arrowIds.length, 'arrow'),
  ];
  return `${counts.filter(Boolean).join(' and ') || 'nothing'} on ${requireBoard(store, id).name}`;
}

export const boardHandlers: HandlersOf<typeof boardCommands> = {
  'board.get': ({ reader }, { id }) => readBoard(reader, id),

  'players.board'({ store, reader }, { id }) {
    const { cards, arrows } = readBoard(reader, reader.require(id).id);
    const textOf = (card: (typeof cards)[number]): string =>
      card.target ? shownText(card) : requireCard(store, card.id).text;
    return {
      cards: cards.map((card) => ({ ...card, text: reader.text(textOf(card), id) })),
      arrows,
    };
  },

  'board.arrange'({ store }, { id, cards }) {
    let verb = 'Move';
    for (const { id: cardId, ...box } of cards) {
      const { width, height } = requireCard(store, cardId);
      if (width !== box.width || height !== box.height) verb = 'Resize';
      store.update(cardsTable, { id: cardId, entry_id: id }, box);
    }
    return done(`${verb} ${countOf(cards.length, 'card')} on ${requireBoard(store, id).name}`);
  },

  'board.color'({ store }, { color, ...chosen }) {
    const entry_id = chosen.id;
    for (const id of chosen.cardIds) store.update(cardsTable, { id, entry_id }, { color });
    for (const id of chosen.arrowIds) store.update(arrowsTable, { id, entry_id }, { color });
    return done(`Colour ${describe(store, chosen)}`);
  },

  'board.remove'({ store }, chosen) {
    const entry_id = chosen.id;
    for (const id of chosen.cardIds) store.delete(cardsTable, { id, entry_id });
    for (const id of chosen.arrowIds) store.delete(arrowsTable, { id, entry_id });
    store.run(
      `WITH keys AS (SELECT key FROM board_cards WHERE entry_id = @entry_id)
       DELETE FROM board_arrows WHERE entry_id = @entry_id AND (from_key NOT IN keys OR to_key NOT IN keys)`,
      { entry_id },
    );
    return done(`Remove ${describe(store, chosen)}`);
  },

  'card.add'({ store }, { boardId, ...card }) {
    const { name } = requireBoard(store, boardId);
    assertRoom(store, boardId, 'cards', MAX_CARDS);
    const value = store.insert(cardsTable, { ...card, entry_id: boardId, key: newKey() });
    return { value, label: `Add a ${card.type === 'group' ? 'group' : 'card'} to ${name}` };
  },

  'card.update'({ store }, { id, set, base }) {
    const card = requireCard(store, id);
    assertFresh(card, base);
    store.update(cardsTable, id, set);
    return done(`Edit a card on ${requireBoard(store, card.entry_id).name}`);
  },

  'arrow.add'({ store }, input) {
    const [from, to] = [requireCard(store, input.from), requireCard(store, input.to)];
    const { entry_id } = from;
    if (from.id === to.id || to.entry_id !== entry_id)
      throw new Refusal('An arrow must join two cards of one board.');
    assertRoom(store, entry_id, 'arrows', MAX_ARROWS);
    const ends = { from_key: from.key, to_key: to.key };
    const value = store.insert(arrowsTable, {
      entry_id,
      key: newKey(),
      ...ends,
      ...arrowCells(input),
    });
    return { value, label: `Draw an arrow on ${requireBoard(store, entry_id).name}` };
  },

  'arrow.update'({ store }, { id, set, base }) {
    const arrow = store.find(arrowsTable, id);
    if (!arrow) throw new Refusal('That arrow is no longer there.');
    assertFresh(arrow, base);
    store.update(arrowsTable, id, arrowCells(set));
    return done(`Change an arrow on ${requireBoard(store, arrow.entry_id).name}`);
  },
};
