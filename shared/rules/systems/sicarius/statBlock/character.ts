import { sortBy } from 'es-toolkit';
import { sumOf } from '#shared/rules/figure.ts';
import type { Roll, Cell, Section, BlockContext, Stat } from '#shared/rules/statBlock.ts';
import { Character, potentialKey } from '../character/character.ts';
import { type CharacterSheet, levelOf } from '../sheets/character.ts';
import { SECONDARY_NAMES } from '../formulas/secondaryStats.ts';
import { primaryOf } from '../charts/skills.ts';
import {
  PRIMARY_NAMES,
  PRIMARY_STATS,
  type Stat as StatKey,
  STAT_NAMES,
  STATS,
} from '../charts/stats.ts';
import { fightingBlocks } from './arms.ts';
import { conditionBlocks, runesBlock } from './condition.ts';
import { carriedWebs } from './item.ts';
import { knownSpells } from './spell.ts';

const named = (names: Record<string, string>, values: Record<string, Cell | undefined>): Stat[] =>
  Object.entries(names).map(([short, label]) => ({ label, short, value: values[short] }));

function statRoll(key: StatKey): Roll | undefined {
  if (key === 'LU') return { deed: 'sicarius.luck' };
  const isRolled = PRIMARY_STATS.some((primary) => primary === key);
  return isRolled ? { deed: 'sicarius.stat', given: { stat: key } } : undefined;
}

function scores({ sheet, stats }: Character): Stat[] {
  return STATS.map((key) => {
    const [start, gained] = [sheet.stats[key], sheet.statGains[key]];
    const stat = { label: STAT_NAMES[key], short: key, roll: statRoll(key) };
    if (start === undefined || !gained) return { ...stat, value: stats[key], path: ['stats', key] };
    // Only the builder can tell which of the two a new number is meant for.
    const terms = { 'At creation': start, Gained: gained };
    return { ...stat, value: sumOf(stat.label, 'The stat at creation + what was gained', terms) };
  });
}

/** They have no value, so only a block that can be rolled shows them. */
const CONTESTS = Object.entries({
  'Oppose a skill': 'sicarius.opposed',
  'Group check': 'sicarius.groupCheck',
});

function skillsByRank(character: Character): Section {
  const ranks = character.trained.map((skill) => ({
    label: skill,
    value: character.rank(skill),
    roll: { deed: 'sicarius.skill', given: { skill } },
  }));
  const contests = CONTESTS.map(([label, deed]) => ({ label, value: undefined, roll: { deed } }));
  return {
    title: 'Skills',
    values: [...sortBy(ranks, [({ value }) => -value.value]), ...contests],
  };
}

function skillTable(character: Character, { level, charts }: BlockContext): Section {
  const { sheet } = character;
  const skills = character.trained.toSorted((a, b) => a.localeCompare(b));
  const here =
    level !== null &&
    skills.some((skill) => character.chance(skill, level).value !== character.rank(skill).value);
  return {
    title: 'Skills',
    columns: ['Skill', 'Primary', 'Level', 'Rank', ...(here ? ['Chance here'] : [])],
    rows: skills.map((skill) => [
      skill,
      primaryOf(sheet, skill, charts) ?? '',
      levelOf(sheet, skill),
      character.rank(skill),
      ...(here ? [character.chance(skill, level)] : []),
    ]),
  };
}

function compactBlocks(character: Character, context: BlockContext): Section[] {
  const { sheet, core } = character;
  const { QIC, FAT, MR, MEL, MIS, THR, DEF, STE, SOC, SEN } = core;
  return [
    { title: 'Stats', scores: true, values: scores(character) },
    ...fightingBlocks(character, context),
    ...knownSpells(character, context),
    carriedWebs(context),
    skillsByRank(character),
    {
      title: 'Untrained',
      minor: true,
      values: named(PRIMARY_NAMES, { MEL, MIS, THR, DEF, STE, SOC, SEN }),
    },
    {
      title: 'Body',
      minor: true,
      values: [
        ...named(SECONDARY_NAMES, { QIC, FAT, MR }),
        { label: 'Fatigue', value: sheet.fatigue ?? 0, path: ['fatigue'] },
        { label: 'Karm', value: sheet.karm, path: ['karm'] },
      ],
    },
  ];
}

function fullBlocks(character: Character, context: BlockContext): Section[] {
  const { sheet, core } = character;
  const extras = character.extras();
  const withPotential = (stat: Stat): Stat => {
    const potential = extras[potentialKey(stat.short ?? '')];
    return potential ? { ...stat, note: `up to ${potential.value}` } : stat;
  };
  return [
    { title: 'Stats', values: scores(character).map(withPotential) },
    {
      title: 'Secondary stats',
      values: [
        ...named(SECONDARY_NAMES, core),
        { label: 'Swim', value: extras.swim, note: 'Feet a turn' },
        { label: 'Climb', value: extras.climb, note: 'Feet a turn' },
        { label: 'Karm', value: sheet.karm ?? 0 },
      ],
    },
    {
      title: 'In play, in pencil',
      values: [
        ...['LIF', 'POW', 'Luck'].map((label) => ({ label, value: '' })),
        { label: 'Fatigue', value: sheet.fatigue ?? '' },
      ],
    },
    { title: 'Primary skills', values: named(PRIMARY_NAMES, core) },
    skillTable(character, context),
    ...fightingBlocks(character, context),
    ...knownSpells(character, context),
  ];
}

export function characterBlocks(sheet: CharacterSheet, context: BlockContext): Section[] {
  const character = new Character(sheet, context.charts);
  if (Object.keys(sheet.stats).length + character.trained.length === 0) return [];
  return [
    ...conditionBlocks(character),
    ...(context.compact ? compactBlocks : fullBlocks)(character, context),
    runesBlock(character),
    { title: 'Origin', text: [sheet.species, sheet.background].filter(Boolean).join(', ') },
  ];
}
