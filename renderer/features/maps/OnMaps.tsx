import type { ReactNode } from 'react';
import type { PinnedOn } from '#shared/features/maps/commands.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { useRead } from '#renderer/core/reads.ts';
import { entryPath, playerPath } from '#renderer/ui/navigation.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { MapLink, type PathOf } from './MapLink.tsx';

function MapList({ maps = [], pathOf }: { maps?: PinnedOn[]; pathOf: PathOf }): ReactNode {
  if (maps.length === 0) return null;
  return (
    <Card title="On maps">
      <ul className="bare stack tight">
        {maps.map((map) => (
          <li key={map.id} className="clipped">
            <MapLink map={map} pathOf={pathOf} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function OnMaps({ entry: { id } }: { entry: EntryHead }): ReactNode {
  return <MapList maps={useRead('map.pinning', { id }).data} pathOf={entryPath} />;
}

export function PlayerOnMaps({ id }: { id: number }): ReactNode {
  return <MapList maps={useRead('players.pinning', { id }).data} pathOf={playerPath} />;
}
