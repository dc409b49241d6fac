import { range } from 'es-toolkit';
import { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import { book, type Chart, chartRows, Charts } from '#shared/rules/chart.ts';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';

export const attribute = (name: string): z.ZodNumber => wholeNumber(name, 0, 999);
export const percent = (name: string): z.ZodNumber => wholeNumber(name, -999, 999);
export const points = (name: string): z.ZodNumber => wholeNumber(name, 0, 9999);

const CHARTED_LEVELS = 30;
const PMF_A_LEVEL = 7;

export const levelChart: Chart = {
  id: 'chivalry.magickLevels',
  title: 'Magick Levels',
  group: 'Mages',
  about: `The least PMF of each Magick Level; editions differ. Past the last row, each ${PMF_A_LEVEL} PMF add a level.`,
  rowTitle: 'Level',
  columns: ['Least PMF'],
  min: 0,
  max: 999,
  feeds: 'roster',
  rows: chartRows(
    range(2, CHARTED_LEVELS + 1).map((level) => {
      const least = 9 + PMF_A_LEVEL * level;
      return [`ML ${level}`, level === 17 ? book(least) : least];
    }),
  ),
};

export function levelFor(PMF: number, charts: Charts): Figure {
  const leastOf = (level: number): number => charts.cell(levelChart, `ML ${level}`).value;
  const reached = range(2, CHARTED_LEVELS + 1).findLast((level) => PMF >= leastOf(level)) ?? 1;
  const beyond =
    reached === CHARTED_LEVELS ? Math.floor((PMF - leastOf(reached)) / PMF_A_LEVEL) : 0;
  const shown = `ML ${Math.max(2, reached)}`;
  return figure('Magick Level', reached + beyond, 'The highest level whose least PMF is reached', [
    { label: 'PMF', value: PMF },
    charts.term(`Least PMF of ${shown}`, levelChart, shown),
  ]);
}

export const magickLevel = defineRule({
  name: 'chivalry.magickLevel',
  title: 'Magick Level',
  section: 'Common Terms',
  input: z.strictObject({ PMF: wholeNumber('PMF', -999, 9999) }),
  run: ({ PMF }, charts = new Charts()) => ({ ML: levelFor(PMF, charts) }),
});

export const calling = {
  role: z.enum(['mage', 'priestMage']).default('mage'),
  aspect: z.enum(['well', 'neutral', 'poor']).default('neutral'),
  PSF: percent('PSF in the Mode').default(0),
};

export const magickFactor = defineRule({
  name: 'chivalry.magickFactor',
  title: 'Personal Magick Factor',
  section: 'Common Terms',
  input: z.strictObject(calling),
  run: ({ role, aspect, PSF }) => ({
    PMF: sumOf(
      'Personal Magick Factor',
      'PSF in the Mode, + 10 for a well or poorly aspected mage or a neutral priest-mage',
      {
        'PSF in the Mode': PSF,
        Aspect: (aspect === 'neutral') === (role === 'priestMage') ? 10 : 0,
      },
    ),
  }),
});

export const fatigue = defineRule({
  name: 'chivalry.fatigue',
  title: 'Fatigue Points',
  section: 'Fatigue Points',
  input: z.strictObject({ CON: attribute('CON'), STR: attribute('STR'), DIS: attribute('DIS') }),
  run: ({ CON, STR, DIS }) => ({
    FP: sumOf('Fatigue Points', 'CON + the better of STR and DIS', {
      CON,
      ...(STR >= DIS ? { STR } : { DIS }),
    }),
  }),
});

export const LONGEST_REST = 60;

export const rest = defineRule({
  name: 'chivalry.rest',
  title: 'Fatigue regained by rest',
  section: 'Fatigue Points',
  input: z.strictObject({
    CON: attribute('CON'),
    firstRest: points('The FP of the first 10 minutes').meta({
      title: 'FP of the first 10 minutes',
    }),
    minutes: points('Minutes'),
  }),
  run({ CON, firstRest, minutes }) {
    const spans = Math.floor(Math.min(minutes, LONGEST_REST) / 10);
    const formula = 'The first 10 minutes, then 1 for each 10 (2 at CON 16 or more), up to an hour';
    return {
      FP: sumOf('FP regained', formula, {
        'The first 10 minutes': spans > 0 ? firstRest : 0,
        'After that': Math.max(0, spans - 1) * (CON >= 16 ? 2 : 1),
      }),
    };
  },
});
