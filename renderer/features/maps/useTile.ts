import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { use } from 'react';
import type { MapImage, Tile } from '#shared/features/maps/tiles.ts';
import { ask } from '#renderer/core/connection.ts';
import { OnPlayerScreen } from '#renderer/ui/pictures.tsx';

type TileCommand = 'map.tile' | 'players.tile' | 'players.screenTile';

export function useTileCommand({ forPlayers }: MapImage): TileCommand {
  if (use(OnPlayerScreen)) return 'players.screenTile';
  return forPlayers ? 'players.tile' : 'map.tile';
}

export const tileUrl = (base64: string): string => `data:image/webp;base64,${base64}`;

/** Without a tile, the whole picture in one piece. The last one stays until its successor has come. */
export function useTile(image: MapImage, tile?: Tile): { url?: string; error: Error | null } {
  const command = useTileCommand(image);
  const { data: url, error } = useQuery({
    queryKey: ['tile', command, image, tile],
    queryFn: async () => tileUrl(await ask(command, { id: image.mapId, tile })),
    placeholderData: keepPreviousData,
  });
  return { url, error };
}
