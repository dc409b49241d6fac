// What the pointer and the keys do to a board that is being edited.
import { type EdgeChange, type NodeChange, useReactFlow } from '@xyflow/react';
import { type KeyboardEvent, useLayoutEffect, useMemo, useRef } from 'react';
import type { Card } from '#shared/features/boards/commands.ts';
import { type Point, type Side, withContents } from '#shared/features/boards/geometry.ts';
import { act, actOnEach } from '#renderer/core/writes.ts';
import { entryDrop } from '#renderer/ui/entryDrag.ts';
import { writeLink } from '#shared/markdown/links.ts';
import { ARROWS } from '#renderer/ui/shortcuts.tsx';
import type { FlowProps } from './Canvas.tsx';
import { MIN_SIZE } from './CardNode.tsx';
import { edgeId, nodeId } from './elements.ts';
import type { Editing } from './useEditing.ts';

const STEP = 20;
export const ENTRY_CARD = { width: 220, height: 70 };
export const TEXT_CARD = { type: 'text', width: 240, height: 120 } as const;

const shifted = (cards: Card[], dx: number, dy: number): Card[] =>
  cards.map((card) => ({ ...card, x: card.x + dx, y: card.y + dy }));

const elementAt = (target: EventTarget | null, selector: string): string | undefined =>
  (target as Element | null)?.closest<HTMLElement>(selector)?.dataset.id;

/** Keys go on reaching the board after what had the focus is gone. */
export function focusCanvas(within: EventTarget | null): void {
  (within as Element | null)?.closest<HTMLElement>('.react-flow')?.focus({ preventScroll: true });
}

export async function connect(
  { select }: Editing,
  ends: { from: number; to: number; fromSide?: Side; toSide?: Side },
): Promise<void> {
  const id = await act('arrow.add', ends);
  if (id) select([edgeId(id)], true);
}

/** The handlers never change, since a new one would have every card drawn again. */
export function usePointer(editing: Editing): FlowProps {
  const flow = useReactFlow();
  const boardId = editing.id;
  const latest = useRef(editing);
  const drag = useRef<{ from: Point; cards: Card[] }>(null);
  useLayoutEffect(() => {
    latest.current = editing;
  });
  return useMemo((): FlowProps => {
    const onChanges = (changes: Iterable<NodeChange | EdgeChange>): void =>
      latest.current.toggle([...changes].filter((change) => change.type === 'select'));
    function dragTo({ x, y }: Point, isDone: boolean): void {
      if (!drag.current) return;
      const { from, cards } = drag.current;
      void latest.current.arrange(shifted(cards, x - from.x, y - from.y), isDone);
    }
    return {
      ...entryDrop((entries, point) => {
        const { x, y } = flow.screenToFlowPosition(point);
        const cards = entries.map(({ id }, index) => ({
          ...ENTRY_CARD,
          boardId,
          type: 'file' as const,
          text: writeLink({ id }),
          x: Math.round(x),
          y: Math.round(y) + index * (ENTRY_CARD.height + STEP),
        }));
        return actOnEach('card.add', cards);
      }),
      onNodesChange: onChanges,
      onEdgesChange: onChanges,
      onNodeDragStart(_, { data }, nodes) {
        const ids = new Set(nodes.map((node) => node.data.card.id));
        const cards = withContents(latest.current.board.cards, ({ id }) => ids.has(id));
        drag.current = { from: data.card, cards };
      },
      onNodeDrag: (_, { position }) => dragTo(position, false),
      onNodeDragStop: (_, { position }) => dragTo(position, true),
      onNodeDoubleClick: (_, { id }) => latest.current.select([id], true),
      onEdgeDoubleClick: (_, { id }) => latest.current.select([id], true),
      onConnectEnd({ target }, { fromNode, fromHandle, toNode, toHandle }) {
        const to = toNode?.id ?? elementAt(target, '.react-flow__node');
        if (!fromNode || !to || to === fromNode.id) return;
        const sides = { fromSide: fromHandle?.position, toSide: toHandle?.position };
        void connect(latest.current, { from: Number(fromNode.id), to: Number(to), ...sides });
      },
      onPaneClick({ detail, clientX, clientY }) {
        if (detail !== 2) return;
        const { x, y } = flow.screenToFlowPosition({ x: clientX, y: clientY });
        const card = { ...TEXT_CARD, x: Math.round(x), y: Math.round(y) };
        void act('card.add', { boardId: latest.current.id, ...card }).then(
          (id) => id && latest.current.select([nodeId(id)], true),
        );
      },
    };
  }, [flow, boardId]);
}

function nudge({ board, cards, selection, arrange }: Editing, by: Point, resizes: boolean): void {
  const [dx, dy] = [by.x * STEP, by.y * STEP];
  const resized = (card: Card): Card => ({
    ...card,
    width: Math.max(MIN_SIZE, card.width + dx),
    height: Math.max(MIN_SIZE, card.height + dy),
  });
  const moving = withContents(board.cards, ({ id }) => selection.has(nodeId(id)));
  void arrange(resizes ? cards.map(resized) : shifted(moving, dx, dy), true);
}

/** True if the key did something. */
export function pressKey(editing: Editing, event: KeyboardEvent): boolean {
  const { board, cards, arrows, selection, select } = editing;
  const { key, target } = event;
  if (event.altKey || (target as Element).closest('a, button')) return false;
  const focused = elementAt(target, '.react-flow__node, .react-flow__edge');
  const toward = ARROWS[key];
  const hasSelection = cards.length + arrows.length > 0;

  if (event.ctrlKey || event.metaKey) {
    if (key !== 'a') return false;
    select(board.cards.map(({ id }) => nodeId(id)));
  } else if (toward && cards.length > 0) nudge(editing, toward, event.shiftKey);
  else if (key === ' ' && focused)
    editing.toggle([{ id: focused, selected: !selection.has(focused) }]);
  else if (key === 'Enter') select(focused ? [focused] : [...selection], true);
  else if (key === 'Escape' && hasSelection) select([]);
  else if ((key === 'Delete' || key === 'Backspace') && hasSelection) {
    focusCanvas(target);
    void act('board.remove', editing.chosen);
  } else return false;
  return true;
}
