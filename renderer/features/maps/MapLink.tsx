import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { PinnedOn } from '#shared/features/maps/commands.ts';
import { Signal } from '#renderer/core/signal.ts';

/** The pin that the next map to open starts with. */
export const soughtPin = new Signal<number | undefined>(undefined);

/** The game master and the players have their own pages for an entry. */
export type PathOf = (id: number) => string;

export function MapLink({ map, pathOf }: { map: PinnedOn; pathOf: PathOf }): ReactNode {
  return (
    <Link href={pathOf(map.id)} onClick={() => soughtPin.set(map.pinId)}>
      {map.name}
    </Link>
  );
}
