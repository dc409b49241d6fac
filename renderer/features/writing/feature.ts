import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import './writing.css';
import { HoverPreview } from './HoverPreview.tsx';

export const writingFeature: Feature = {
  overlays: [HoverPreview],
  sections: [
    { slot: 'side', Section: onDemand(async () => (await import('./Outline.tsx')).Outline) },
  ],
};
