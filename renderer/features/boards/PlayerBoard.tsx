import { ReactFlowProvider } from '@xyflow/react';
import type { ReactNode } from 'react';
import type { StaticText } from '#shared/model/reader.ts';
import { useRead } from '#renderer/core/reads.ts';
import { PlayerProse } from '#renderer/features/players/index.ts';
import { playerPath } from '#renderer/ui/navigation.ts';
import { Canvas } from './Canvas.tsx';
import { CardLook, type Look } from './CardNode.tsx';

const LOOK: Look = {
  pathOf: playerPath,
  prose: (card) => <PlayerProse text={card.text as StaticText} />,
};

export function PlayerBoard({ id }: { id: number }): ReactNode {
  const { data: board, error } = useRead('players.board', { id });
  if (error || !board?.cards.length) return null;
  return (
    <ReactFlowProvider key={id}>
      <CardLook value={LOOK}>
        <Canvas board={board} hint="Drag or use the arrow keys to look around. + and − zoom." />
      </CardLook>
    </ReactFlowProvider>
  );
}
