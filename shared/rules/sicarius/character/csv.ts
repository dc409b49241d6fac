import type { z } from 'zod';
import type { Patch } from '../../../model/patch.ts';
import { parseOrRefuse, Refusal } from '../../../refusal.ts';
import { matchKey } from '../../../text/fold.ts';
import { readNumber } from '../../../text/numbers.ts';

import type { Chart } from '../../chart.ts';
import type { CsvColumn } from '../../system.ts';
import { backgroundChart, speciesChart } from '../charts.ts';
import { percentile, skillLevel, stat } from '../inputs.ts';
import { bookPrimary, spellSkill } from '../skills.ts';
import { STAT_NAMES, STATS } from '../stats.ts';
import { type CharacterSheet, currentStats, levelOf, skillName } from './sheet.ts';

type Column = CsvColumn<CharacterSheet>;

const number = (schema: z.ZodNumber, cell: string): number =>
  parseOrRefuse(schema, readNumber(cell));

function chartRowColumn(key: 'species' | 'background', chart: Chart, synonyms: string[]): Column {
  const spellings = new Map([...chart.rows.keys()].map((row) => [matchKey(row), row]));
  return {
    header: chart.rowTitle,
    synonyms,
    read(cell, warn) {
      const known = spellings.get(matchKey(cell));
      if (!known) warn(`The ${key} "${cell}" is not on the chart; it is kept as typed.`);
      return { [key]: known ?? cell };
    },
    write: (sheet) => sheet[key],
  };
}

/** Splits at semicolons, bars and line ends, and at a comma that follows a level. */
const BETWEEN_SKILLS = /[;|\n]|(?<=\d),(?!\d)/;
const LEVEL_AT_END = /(?<![\d.,])[-−]?\d[\d.,]*%?$/;

function readSkills(cell: string, warn: (warning: string) => void): Patch {
  const skills = new Map<string, Patch>();
  for (const item of cell.split(BETWEEN_SKILLS).map((part) => part.trim())) {
    if (!item) continue;
    const level = LEVEL_AT_END.exec(item);
    if (!level) throw new Refusal(`The skill "${item}" needs a level, as in "Sword 53".`);
    const typedName = item.slice(0, level.index).trim().replace(/[:=]$/, '');
    const name = spellSkill(parseOrRefuse(skillName, typedName));
    if (skills.has(name)) throw new Refusal(`The skill ${name} is listed twice.`);
    if (!bookPrimary(name)) warn(`The skill "${name}" is not in the book; it is kept as typed.`);
    skills.set(name, { bought: number(skillLevel, level[0].replace('%', '')) });
  }
  return { skills: Object.fromEntries(skills) };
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
