import type { Chart } from '#shared/rules/chart.ts';
import type { EncounterMode } from '#shared/rules/encounter/mode.ts';
import { armourChart, poisonChart, shieldChart, weaponChart } from '../charts/armoury.ts';
import { breakageChart, grievousChart, luckChart, pulseChart } from '../charts/fighting.ts';
import { sicariusMode } from './mode.ts';
import { ordeals } from './ordeals.ts';
import { poisonDeeds } from './poisoning.ts';
import { rulingChart } from '../charts/rulings.ts';

export const fightingCharts: Chart[] = [
  weaponChart,
  shieldChart,
  armourChart,
  poisonChart,
  pulseChart,
  breakageChart,
  grievousChart,
  luckChart,
  rulingChart,
];
export const fightingDeeds = [...ordeals, ...poisonDeeds];
export const fightingModes: EncounterMode[] = [sicariusMode];
