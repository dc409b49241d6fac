import type { Column, Values } from '#shared/model/list.ts';

import { type Figure, figure } from '#shared/rules/figure.ts';
import { columnsIn } from '#shared/rules/sheetParts.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { capFindings } from '../character/caps.ts';
import { bloodFindings, needsBlood, runeFindings } from '../play/bloodPowers.ts';
import { characterBlocks } from '../statBlock/character.ts';
import { mayOverflow, memoryFindings } from '../spell/limits.ts';
import { characterClock } from './characterClock.ts';
import { renumberCharacter } from '../sheets/renumber.ts';
import { SECONDARY_NAMES } from '../formulas/secondaryStats.ts';
import { BOOK_SKILLS, skillChart, SPECIALITY_SKILLS } from '../charts/skills.ts';
import { PRIMARY_NAMES, STAT_NAMES } from '../charts/stats.ts';
import { chanceKey, Character, rankedSkill, rankKey } from '../character/character.ts';
import { characterCsv } from './characterCsv.ts';
import { pointBudget, PointBuy } from '../character/points.ts';
import { characterSheet, type CharacterSheet } from '../sheets/character.ts';
import { chanceNow } from '../play/chances.ts';

function numberColumns(group: string, names: Record<string, string>, derived: boolean): Column[] {
  return Object.entries(names).map(([key, title]) => ({
    key,
    label: key,
    title,
    group,
    type: 'number',
    derived,
    standard: ['LIF', 'POW', 'OCC'].includes(key),
  }));
}

function rankColumn(skill: string): Column {
  const [key, title] = [rankKey(skill), `${skill} rank`];
  return { key, label: skill, title, group: 'Skill ranks', type: 'number', derived: true };
}

const PATH_NAMES: Record<string, (key: string) => string> = {
  stats: (key) => key,
  statGains: (key) => `the gain in ${key}`,
  development: (key) => `the gain in ${key}`,
  skills: (key) => key,
  lost: (key) => `current ${key}`,
  overrides: (key) => `the override of ${key.replace('.', ' ')}`,
  powRoll: () => 'the POW roll',
  startingAge: () => 'the starting age',
  combatOrder: () => 'the Combat costs',
  componentOrder: () => 'the Magna Artium costs',
  karm: () => 'Karm',
  routine: () => 'the routine',
  links: () => 'the Links',
  spells: () => 'the spells',
  lasting: () => 'the spells in force',
};

export const characterSheetType: SheetType<CharacterSheet> = {
  schema: characterSheet,
  csv: characterCsv,
  clock: characterClock,
  transient: ['lost', 'wounds', 'mending', 'coma', 'fatigue', 'karm', 'shield', 'spentToday'],
  renumber: renumberCharacter,
  statBlock: characterBlocks,
  overridden: (sheet) => Object.keys(sheet.overrides),
  describe: ([part = '', key = '']) => PATH_NAMES[part]?.(key) ?? part,
  atCreation: ({ age }) => (age === undefined ? {} : { startingAge: age }),

  audit: {
    check: (sheet, charts) => [...capFindings(sheet, charts), ...runeFindings(sheet)],
    inWorld: {
      applies: (sheet) => needsBlood(sheet) || mayOverflow(sheet),
      check: (sheet, scene) => [
        ...bloodFindings(sheet, scene),
        ...(mayOverflow(sheet) ? memoryFindings(scene) : []),
      ],
    },
  },

  figures(sheet, { charts, level }) {
    const character = new Character(sheet, charts);
    const figures: Record<string, Figure> = { ...character.core, ...character.extras() };
    for (const skill of new Set([
      ...charts.rows(skillChart),
      ...Object.keys(sheet.skills),
      ...character.trained,
    ])) {
      figures[rankKey(skill)] = character.rank(skill);
      figures[chanceKey(skill)] = character.chance(skill, level);
    }
    const [points, pointsSpent] = [pointBudget(sheet), PointBuy.of(sheet, charts)?.spent()];
    return { ...figures, ...(points && { points }), ...(pointsSpent && { pointsSpent }) };
  },

  diceValues(sheet, { charts, level }) {
    const character = new Character(sheet, charts);
    const stats = Object.entries(character.stats).map(([key, value]): [string, Figure] => [
      key,
      figure(key, value, 'As on the sheet'),
    ]);
    const skills = [...charts.rows(skillChart), ...character.trained].map(
      (skill): [string, Figure] => [skill, chanceNow(character, skill, level)],
    );
    return { ...Object.fromEntries([...stats, ...skills]), ...character.core };
  },

  levelBound(sheet, { charts, level }) {
    const character = new Character(sheet, charts);
    return character.trained
      .filter(
        (skill) => character.primaryOf(skill) === 'OCC' && !(chanceKey(skill) in sheet.overrides),
      )
      .map((skill) => character.chance(skill, level));
  },

  values(sheet, charts) {
    const character = new Character(sheet, charts);
    const values: Values = {
      species: sheet.species,
      background: sheet.background,
      ...character.stats,
    };
    for (const [key, { value }] of Object.entries(character.core)) values[key] = value;
    for (const skill of character.trained) values[rankKey(skill)] = character.rank(skill).value;
    return values;
  },

  columns: [
    ...columnsIn('Sicarius', {
      species: { label: 'Species', type: 'text' },
      background: { label: 'Background', type: 'text', standard: true, quickFilter: true },
    }),
    ...numberColumns('Stats', STAT_NAMES, false),
    ...numberColumns('Secondary stats', SECONDARY_NAMES, true),
    ...numberColumns('Primary skills', PRIMARY_NAMES, true),
    ...BOOK_SKILLS.filter((skill) => !SPECIALITY_SKILLS.includes(skill)).map(rankColumn),
  ],

  extraColumn(key) {
    const skill = rankedSkill(key);
    return skill ? rankColumn(skill) : undefined;
  },
};
