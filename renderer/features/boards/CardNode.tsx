import {
  Handle,
  type Node,
  type NodeProps,
  NodeResizer,
  type Position,
  useViewportStore,
} from '@xyflow/react';
import { createContext, type CSSProperties, memo, type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { showsNotes } from '#shared/features/boards/cards.ts';
import { colorCode } from '#shared/features/boards/colors.ts';
import type { Card } from '#shared/features/boards/commands.ts';
import { type Box, SIDES } from '#shared/features/boards/geometry.ts';
import { pictureAddress, THUMBNAIL_SIDE, thumbnailAddress } from '#shared/model/pictureAddress.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { PictureAddress } from '#renderer/ui/pictures.tsx';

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

/** A thumbnail will do until the card is larger than that on the screen. */
function PictureCard({ card }: { card: Card<unknown> }): ReactNode {
  const side = Math.max(card.width, card.height) * devicePixelRatio;
  const isSmall = useViewportStore(({ transform }) => side * transform[2] <= THUMBNAIL_SIDE);
  return (
    <PictureAddress value={isSmall ? thumbnailAddress : pictureAddress}>
      <div className="words picture">{use(CardLook).prose(card)}</div>
    </PictureAddress>
  );
}

function CardContent({ card, far }: CardNodeType['data']): ReactNode {
  const look = use(CardLook);
  const { type, title, target } = card;
  if (far || type === 'group' || type === 'link') return <div className="title">{title}</div>;
  const isPicture = type === 'file' && (!target || (target.kind === 'file' && showsNotes(card)));
  if (isPicture) return <PictureCard card={card} />;
  if (!target || showsNotes(card)) return <div className="words">{look.prose(card)}</div>;
  return (
    <div className="title">
      <Face entry={target} size={36} />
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
        <CardContent card={card} far={far} />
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
