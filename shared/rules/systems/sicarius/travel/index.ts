import type { Chart } from '#shared/rules/chart.ts';
import type { Inquiry } from '#shared/rules/world/inquiry.ts';
import { sendBack, summonBeings, summonKind } from './beings.ts';
import { journeyOdds } from './calculators.ts';
import { eventAreaChart, likelihoodChart, mishapChart, realmChart } from '../charts/travel.ts';
import { compel } from './command.ts';
import { discovery } from './discovery.ts';
import { bringEvent, hide } from './events.ts';
import { pulledAcross } from './invitation.ts';
import { comparison, journey } from './journey.ts';
import { spiritAway, summonObject } from './objects.ts';

export const travelRules = [journeyOdds];
export const travelCharts: Chart[] = [likelihoodChart, eventAreaChart, mishapChart, realmChart];
export const travelInquiries: Inquiry[] = [comparison];
export const travelDeeds = [
  journey,
  summonBeings,
  summonKind,
  summonObject,
  bringEvent,
  sendBack,
  pulledAcross,
  spiritAway,
  compel,
  hide,
  discovery,
];
