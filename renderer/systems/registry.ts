import { chivalryFeature } from './chivalry/index.ts';
import { energyFeature } from './energy/index.ts';
import { solarFeature } from './solar/index.ts';
import { sicariusFeature } from './sicarius/index.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { animaFeature } from './anima/index.ts';

export const systemFeatures: Feature[] = [
  sicariusFeature,
  chivalryFeature,
  solarFeature,
  energyFeature,
  animaFeature,
];
