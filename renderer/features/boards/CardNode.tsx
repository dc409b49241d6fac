import { Handle, type Node, type NodeProps, NodeResizer, type Position } from '@xyflow/react';
import { createContext, type CSSProperties, memo, type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { showsNotes } from '#shared/features/boards/cards.ts';
import { colorCode } from '#shared/features/boards/colors.ts';
import type { Card } from '#shared/features/boards/commands.ts';
import { type Box, SIDES } from '#shared/features/boards/geometry.ts';
import { KIND_ICONS } from '#renderer/ui/navigation.ts';

export const MIN_SIZE = 40;

/** What differs between the game master's cards and the players'. */
export interface Look {
  pathOf(id: number): string;
  prose(card: Card<unknown>): ReactNode;
  resize?(id: number, box: Box, isDone: boolean): void;
}

export const CardLook = createContext<Look>({ pathOf: String, prose: () => null });

/** From `far` off a card is only its title, so that a thousand of them are cheap to draw. */
export type CardNodeType = Node<{ card: Card<unknown>; far: boolean }>;

function Face({ card, far }: CardNodeType['data']): ReactNode {
  const look = use(CardLook);
  const { type, title, target } = card;
  if (far || type === 'group' || type === 'link') return <div className="title">{title}</div>;
  if (!target || showsNotes(card)) return <div className="words">{look.prose(card)}</div>;
  const Icon = KIND_ICONS[target.kind];
  return (
    <div className="title">
      <Icon size={20} aria-hidden />
      <Link href={look.pathOf(target.id)} draggable={false}>
        {title}
      </Link>
    </div>
  );
}

export const CardNode = memo(function CardNode(props: NodeProps<CardNodeType>): ReactNode {
  const { data, selected, isConnectable } = props;
  const { card, far } = data;
  const look = use(CardLook);
  const style = { '--tint': colorCode(card.color) } as CSSProperties;
  const scrolls = !far && card.type !== 'group';
  // An arrow is drawn only between cards that have a handle.
  const sides = far || !isConnectable ? SIDES.slice(0, 1) : SIDES;
  return (
    <>
      {/* Over a selected card, the wheel scrolls its words and does not zoom. */}
      <div
        className={`board-card ${card.type} ${selected && scrolls ? 'nowheel' : ''}`}
        style={style}
      >
        <Face card={card} far={far} />
      </div>
      {selected && !far && look.resize && (
        <NodeResizer
          minWidth={MIN_SIZE}
          minHeight={MIN_SIZE}
          onResize={(_, box) => look.resize?.(card.id, box, false)}
          onResizeEnd={(_, box) => look.resize?.(card.id, box, true)}
        />
      )}
      {sides.map((side) => (
        <Handle
          key={side}
          id={side}
          type="source"
          position={side as Position}
          isConnectable={isConnectable && !far}
        />
      ))}
    </>
  );
}, isSameLook);

/** Moving a card changes none of these. */
function isSameLook(a: NodeProps<CardNodeType>, b: NodeProps<CardNodeType>): boolean {
  return a.data === b.data && a.selected === b.selected;
}
