import type { Feature } from '#renderer/core/feature.ts';
import { closeBuilders } from './building.ts';

export const statBlockFeature: Feature = { onClose: closeBuilders };
