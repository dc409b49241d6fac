import { type Edge, type EdgeProps, useNodesData } from '@xyflow/react';
import type { CSSProperties, ReactNode } from 'react';
import { colorCode } from '#shared/features/boards/colors.ts';
import type { Arrow } from '#shared/features/boards/commands.ts';
import { arrowShape } from '#shared/features/boards/geometry.ts';
import type { CardNodeType } from './CardNode.tsx';

export type ArrowEdgeType = Edge<{ arrow: Arrow }>;

export function ArrowEdge({ source, target, data }: EdgeProps<ArrowEdgeType>): ReactNode {
  const from = useNodesData<CardNodeType>(source)?.data.card;
  const to = useNodesData<CardNodeType>(target)?.data.card;
  if (!from || !to || !data) return null;
  const { color, title, isSecret } = data.arrow;
  const { line, heads, middle } = arrowShape(from, to, data.arrow);
  return (
    <g
      className={isSecret ? 'board-arrow dashed' : 'board-arrow'}
      style={{ '--tint': colorCode(color) } as CSSProperties}
    >
      <path className="reach" d={line} />
      <path className="line" d={line} />
      <path className="heads" d={heads} />
      {title && <text {...middle}>{title}</text>}
    </g>
  );
}
