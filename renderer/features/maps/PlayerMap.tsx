import type { ReactNode } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { playerPath } from '#renderer/ui/navigation.ts';
import { PlayerProse } from '#renderer/features/players/index.ts';
import { MapCard } from './MapCard.tsx';

export function PlayerMap({ id }: { id: number }): ReactNode {
  const { data: map, error } = useRead('players.map', { id });
  if (error || !map?.image) return null;
  return (
    <MapCard
      key={id}
      map={map}
      pathOf={playerPath}
      note={({ note }) => note.markdown && <PlayerProse text={note} />}
    />
  );
}
