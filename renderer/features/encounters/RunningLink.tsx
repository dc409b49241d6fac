import { IconShieldBolt } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { useRead } from '#renderer/core/reads.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { entryPath } from '#renderer/ui/navigation.ts';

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
