import { IconClockPlay } from '@tabler/icons-react';
import type { Feature } from '#renderer/core/feature.ts';
import { dialog } from '#renderer/ui/dialog.ts';
import { ClockHost } from './ClockHost.tsx';

export const clockFeature: Feature = {
  overlays: [ClockHost],
  actions: [{ label: 'Advance the clock', icon: IconClockPlay, run: () => dialog.set('clock') }],
};
