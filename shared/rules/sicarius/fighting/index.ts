import type { Chart } from '../../chart.ts';
import type { EncounterMode } from '../../encounter/mode.ts';
import type { Rule } from '../../rule.ts';
import type { Deed } from '../../world/deed.ts';

export const fightingRules: Rule[] = [];
export const fightingCharts: Chart[] = [];
export const fightingDeeds: Deed[] = [];
export const fightingModes: EncounterMode[] = [];
