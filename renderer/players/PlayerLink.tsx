import type { ReactNode } from 'react';
import { Link } from 'wouter';

export const playerPath = (id: number): string => `/players/entry/${id}`;

export function PlayerLink({ entry }: { entry: { id: number; name: string } }): ReactNode {
  return <Link href={playerPath(entry.id)}>{entry.name}</Link>;
}
