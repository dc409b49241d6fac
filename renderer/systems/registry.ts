import type { SystemView } from '#renderer/core/feature.ts';
import { animaFeature } from './anima/index.ts';
import { chivalryFeature } from './chivalry/index.ts';
import { energyFeature } from './energy/index.ts';
import { sicariusFeature } from './sicarius/index.ts';
import { solarFeature } from './solar/index.ts';

export const systemViews: SystemView[] = [
  sicariusFeature,
  chivalryFeature,
  solarFeature,
  energyFeature,
  animaFeature,
];
