import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { playerPath } from '#renderer/ui/navigation.ts';

export function PlayerLink({ entry }: { entry: { id: number; name: string } }): ReactNode {
  return <Link href={playerPath(entry.id)}>{entry.name}</Link>;
}
