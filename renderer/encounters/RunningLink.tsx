import { IconShieldBolt } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { useRead } from '../core/reads.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { entryPath } from '../ui/navigation.ts';

export function RunningLink(): ReactNode {
  const running = useRead('encounter.running', {}).data?.[0];
  if (!running) return null;
  return (
    <IconButton
      large
      icon={IconShieldBolt}
      label={`Back to the fight: ${running.name}`}
      onClick={() => navigate(entryPath(running.id))}
    />
  );
}
