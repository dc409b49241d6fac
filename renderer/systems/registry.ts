import { chivalryView } from './chivalry/index.ts';
import { energyView } from './energy/index.ts';
import { solarView } from './solar/index.ts';
import { sicariusView } from './sicarius/index.ts';
import type { SystemView } from '#renderer/core/systemView.ts';
import { animaView } from './anima/index.ts';

export const systemViews: SystemView[] = [
  sicariusView,
  chivalryView,
  solarView,
  energyView,
  animaView,
];
