import { omit } from 'es-toolkit';
import { useCallback, useMemo, useState } from 'react';
import type { Arrow, Board, Card } from '#shared/features/boards/commands.ts';
import type { Box } from '#shared/features/boards/geometry.ts';
import { refreshed } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { edgeId, nodeId, type Selection } from './elements.ts';

type Placed = Box & { id: number };

export interface Editing {
  id: number;
  /** As it is on screen, with the moves that are not stored yet. */
  board: Board;
  selection: Selection;
  /** Those that are selected. */
  cards: Card[];
  arrows: Arrow[];
  /** The input of a command on the selection. */
  chosen: { id: number; cardIds: number[]; arrowIds: number[] };
  /** The selected card or arrow was opened to be typed in. */
  isTyping: boolean;
  select: (ids: string[], isTyping?: boolean) => void;
  toggle: (changes: { id: string; selected: boolean }[]) => void;
  /** Shows the cards in their new places, and stores those once the gesture is done. */
  arrange: (cards: Placed[], isDone: boolean) => Promise<void>;
}

const rounded = ({ id, x, y, width, height }: Placed): Placed => ({
  id,
  x: Math.round(x),
  y: Math.round(y),
  width: Math.round(width),
  height: Math.round(height),
});

export function useEditing(id: number, stored: Board): Editing {
  const [{ selection, isTyping }, setSelected] = useState({
    selection: new Set<string>(),
    isTyping: false,
  });
  const [moved, setMoved] = useState<Record<number, Placed>>({});

  const board = useMemo(() => {
    const cards = stored.cards.map((card) =>
      moved[card.id] ? { ...card, ...moved[card.id] } : card,
    );
    return { ...stored, cards };
  }, [stored, moved]);

  const arrange = useCallback(
    async (placed: Placed[], isDone: boolean) => {
      const cards = placed.map(rounded);
      setMoved((old) => ({ ...old, ...Object.fromEntries(cards.map((card) => [card.id, card])) }));
      if (!isDone) return;
      await act('board.arrange', { id, cards });
      await refreshed();
      // A card that has moved again since is left to that later move.
      setMoved((old) =>
        omit(
          old,
          cards.filter((card) => old[card.id] === card).map((card) => card.id),
        ),
      );
    },
    [id],
  );

  const select = useCallback(
    (ids: string[], typing = false) => setSelected({ selection: new Set(ids), isTyping: typing }),
    [],
  );

  const toggle = useCallback<Editing['toggle']>((changes) => {
    if (changes.length === 0) return;
    setSelected((old) => {
      const next = new Set(old.selection);
      for (const change of changes) next[change.selected ? 'add' : 'delete'](change.id);
      return { selection: next, isTyping: false };
    });
  }, []);

  const cards = board.cards.filter((card) => selection.has(nodeId(card.id)));
  const arrows = board.arrows.filter((arrow) => selection.has(edgeId(arrow.id)));
  const chosen = {
    id,
    cardIds: cards.map((card) => card.id),
    arrowIds: arrows.map((arrow) => arrow.id),
  };
  return { id, board, selection, cards, arrows, chosen, isTyping, select, toggle, arrange };
}
