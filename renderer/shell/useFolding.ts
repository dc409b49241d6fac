import { useMediaQuery, useWindowEvent } from '@mantine/hooks';
import { useCallback, useState } from 'react';
import type { Tabs } from '#shared/model/tabs.ts';
import { usePartOf } from '#renderer/core/signal.ts';
import { arrangement, keepArrangement } from '#renderer/ui/arrangement.ts';
import { useShortcuts } from '#renderer/ui/shortcuts.tsx';
import { tabs } from '#renderer/ui/workspace.ts';

export interface Folding {
  isFolded: boolean;
  toggle(): void;
}

/** In a narrow window the sidebar is folded, and opens over the screen until the next jump. */
export function useFolding(): Folding {
  const isNarrow = useMediaQuery('(width < 860px)', false, { getInitialValueInEffect: false });
  const folded = usePartOf(arrangement, (kept) => kept.folded ?? false);
  const now = usePartOf(tabs, (all) => (isNarrow ? all : undefined));
  const [openOver, setOpenOver] = useState<Tabs>();
  const isFolded = isNarrow ? openOver !== now : folded;
  const toggle = useCallback(
    () =>
      isNarrow ? setOpenOver(isFolded ? now : undefined) : keepArrangement({ folded: !isFolded }),
    [isNarrow, isFolded, now],
  );
  useShortcuts({ sidebar: toggle });
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && setOpenOver(undefined));
  return { isFolded, toggle };
}
