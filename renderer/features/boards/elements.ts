// Cards and arrows as React Flow takes them. It draws again only what is a new object.
import type { Position } from '@xyflow/react';
import { useMemo } from 'react';
import type { Arrow, Board, Card } from '#shared/features/boards/commands.ts';
import { middleOfSide, SIDES } from '#shared/features/boards/geometry.ts';
import type { ArrowEdgeType } from './ArrowEdge.tsx';
import type { CardNodeType } from './CardNode.tsx';

/** The ids of selected nodes and edges. */
export type Selection = ReadonlySet<string>;

export const nodeId = (cardId: number): string => String(cardId);
export const edgeId = (arrowId: number): string => `arrow ${arrowId}`;

export const nameOf = ({ title, type }: Card<unknown>): string =>
  title || (type === 'group' ? 'Unnamed group' : 'Empty card');

function toNode(card: Card<unknown>, far: boolean): CardNodeType {
  const { x, y, width, height } = card;
  return {
    id: nodeId(card.id),
    type: 'card',
    data: { card, far },
    position: { x, y },
    width,
    height,
    // A small group lies over a large one, and both under every card and arrow.
    zIndex: card.type === 'group' ? -(width + height) : 0,
    ariaLabel: `${card.type === 'group' ? 'Group' : 'Card'}: ${nameOf(card)}`,
    // With these given, a card that is out of view is never drawn just to be measured.
    measured: { width, height },
    handles: SIDES.map((side) => ({
      id: side,
      type: 'source',
      position: side as Position,
      ...middleOfSide({ x: 0, y: 0, width, height }, side),
    })),
  };
}

const toEdge = (arrow: Arrow): ArrowEdgeType => ({
  id: edgeId(arrow.id),
  type: 'arrow',
  source: nodeId(arrow.from),
  target: nodeId(arrow.to),
  data: { arrow },
  ariaLabel: `Arrow: ${arrow.title || 'no label'}`,
});

function remembering<From extends object, To extends { id: string; selected?: boolean }>(
  make: (from: From) => To,
): (from: From, selection: Selection) => To {
  const made = new WeakMap<From, To>();
  return (from, selection) => {
    const last = made.get(from) ?? make(from);
    const selected = selection.has(last.id);
    const next = last.selected === selected ? last : { ...last, selected };
    made.set(from, next);
    return next;
  };
}

const edgeOf = remembering(toEdge);

export function useElements(
  { cards, arrows }: Board<unknown>,
  selection: Selection,
  far: boolean,
): { nodes: CardNodeType[]; edges: ArrowEdgeType[] } {
  const nodeOf = useMemo(() => remembering((card: Card<unknown>) => toNode(card, far)), [far]);
  return {
    nodes: useMemo(() => cards.map((card) => nodeOf(card, selection)), [cards, selection, nodeOf]),
    edges: useMemo(() => arrows.map((arrow) => edgeOf(arrow, selection)), [arrows, selection]),
  };
}
