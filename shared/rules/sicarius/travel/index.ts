import type { Chart } from '../../chart.ts';
import type { Rule } from '../../rule.ts';
import type { Deed } from '../../world/deed.ts';

export const travelRules: Rule[] = [];
export const travelCharts: Chart[] = [];
export const travelDeeds: Deed[] = [];
