import { IconClockPlay } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { dialog } from '#renderer/ui/panes.ts';

export const clockFeature: Feature = {
  overlays: [onDemand(async () => (await import('./ClockDialog.tsx')).ClockDialog)],
  actions: [{ label: 'Advance the clock', icon: IconClockPlay, run: () => dialog.set('clock') }],
};
