// The headings that the charts are listed under.
import { type Chart, chartRows, type ShippedRow } from '#shared/rules/chart.ts';

/** Unless it says otherwise, a chart's numbers start at 0. */
type Declared = Omit<Chart, 'group' | 'min' | 'rows'> & { min?: number; rows: ShippedRow[] };

function chartsIn(group: string): (chart: Declared) => Chart {
  return (chart) => ({ group, min: 0, ...chart, rows: chartRows(chart.rows) });
}

export const fightingChart = chartsIn('Fighting');
export const characterChart = chartsIn('Characters');
export const magicChart = chartsIn('Magic');
export const bodyChart = chartsIn('Body');
export const growthChart = chartsIn('Growth');
export const travelChart = chartsIn('Crossing realms');
