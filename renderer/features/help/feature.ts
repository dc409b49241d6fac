import type { Feature } from '#renderer/core/feature.ts';
import { HELP } from '#renderer/ui/help.ts';
import { Help } from './Help.tsx';

export const helpFeature: Feature = {
  windowOverlays: [Help],
  actions: Object.values(HELP),
};
