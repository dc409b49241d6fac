import { useMediaQuery, useWindowEvent } from '@mantine/hooks';
import { useState } from 'react';
import type { Tabs } from '#shared/model/tabs.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { keepArrangement, arrangement } from '#renderer/ui/panes.ts';
import { useShortcuts } from '#renderer/ui/shortcuts.tsx';
import { tabs } from '#renderer/ui/workspace.ts';

export interface Folding {
  isFolded: boolean;
  toggle(): void;
}

/** In a narrow window the sidebar is folded, and opens over the screen until the next jump. */
export function useFolding(): Folding {
  const isNarrow = useMediaQuery('(width < 860px)', false, { getInitialValueInEffect: false });
  const { folded = false } = useSignal(arrangement);
  const now = useSignal(tabs);
  const [openOver, setOpenOver] = useState<Tabs>();
  const isFolded = isNarrow ? openOver !== now : folded;
  const toggle = (): void =>
    isNarrow ? setOpenOver(isFolded ? now : undefined) : keepArrangement({ folded: !folded });
  useShortcuts({ sidebar: toggle });
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && setOpenOver(undefined));
  return { isFolded, toggle };
}
