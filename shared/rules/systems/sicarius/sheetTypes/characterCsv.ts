import type { z } from 'zod';
import type { Patch } from '#shared/model/patch.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { matchKey } from '#shared/text/fold.ts';
import { readNumber } from '#shared/text/numbers.ts';

import type { Chart, Charts } from '#shared/rules/chart.ts';
import type { CsvColumn } from '#shared/rules/system.ts';
import { backgroundChart, speciesChart } from '../charts/characters.ts';
import { percentile, stat } from '../inputs.ts';
import { chartPrimary, readSkillList } from '../charts/skills.ts';
import { STAT_NAMES, STATS } from '../charts/stats.ts';
import { type CharacterSheet, currentStats, levelOf } from '../sheets/character.ts';

type Column = CsvColumn<CharacterSheet>;

const number = (schema: z.ZodNumber, cell: string): number =>
  parseOrRefuse(schema, readNumber(cell));

function chartRowColumn(key: 'species' | 'background', chart: Chart, synonyms: string[]): Column {
  return {
    header: chart.rowTitle,
    synonyms,
    read(cell, warn, charts) {
      const known = charts.has(chart, cell)
        ? charts.find(chart, cell)?.row
        : charts.rows(chart).find((row) => matchKey(row) === matchKey(cell));
      if (!known) warn(`The ${key} "${cell}" is not on the chart; it is kept as typed.`);
      return { [key]: known ?? cell };
    },
    write: (sheet) => sheet[key],
  };
}

function readSkills(cell: string, warn: (warning: string) => void, charts: Charts): Patch {
  const skills = [...readSkillList(cell, charts)];
  for (const [name] of skills) {
    if (!chartPrimary(name, charts))
      warn(`The skill "${name}" is not in the book; it is kept as typed.`);
  }
  return { skills: Object.fromEntries(skills.map(([name, bought]) => [name, { bought }])) };
}

export const characterCsv: Column[] = [
  chartRowColumn('species', speciesChart, ['Race']),
  chartRowColumn('background', backgroundChart, []),
  ...STATS.map((key): Column => ({
    header: key,
    sets: `starting ${key}`,
    synonyms: [STAT_NAMES[key], ...(key === 'SP' ? ['SO'] : [])],
    read: (cell) => ({ stats: { [key]: number(stat(key), cell) } }),
    write: (sheet) => currentStats(sheet)[key],
  })),
  {
    header: 'POW roll',
    read: (cell) => ({ powRoll: number(percentile('The POW roll'), cell) }),
    write: (sheet) => sheet.powRoll,
  },
  {
    header: 'Skills',
    sets: 'bought skill levels',
    example: 'Sword 53; Evade 30',
    read: readSkills,
    write: (sheet) =>
      Object.keys(sheet.skills)
        .map((name) => `${name} ${levelOf(sheet, name)}`)
        .join('; '),
  },
];
