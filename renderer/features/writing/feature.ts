import type { Feature } from '#renderer/core/feature.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import './writing.css';

export const writingFeature: Feature = {
  overlays: [onDemand(async () => (await import('./HoverPreview.tsx')).HoverPreview)],
};
