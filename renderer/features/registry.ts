import { mapFeature } from '../maps/index.ts';
import { plotFeature } from '../plots/index.ts';
import { rollFeature } from '../rolls/index.ts';
import { tieFeature } from '../ties/index.ts';
import { timeFeature } from '../time/index.ts';
import type { Feature } from './feature.ts';

export const features: Feature[] = [plotFeature, timeFeature, mapFeature, rollFeature, tieFeature];
