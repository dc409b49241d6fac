import type { ReactNode } from 'react';
import { Link } from 'wouter';

export const PLAYERS_PATH = '/players';
export const playerPath = (id: number): string => `${PLAYERS_PATH}/entry/${id}`;

export function PlayerLink({ entry }: { entry: { id: number; name: string } }): ReactNode {
  return <Link href={playerPath(entry.id)}>{entry.name}</Link>;
}
