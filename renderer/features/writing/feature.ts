import type { Feature } from '#renderer/core/feature.ts';
import './writing.css';
import { HoverPreview } from './HoverPreview.tsx';

export const writingFeature: Feature = {
  overlays: [HoverPreview],
};
