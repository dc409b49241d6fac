import { sortBy } from 'es-toolkit';
import type { Cell, Section, BlockContext, Stat } from '#shared/rules/statBlock.ts';
import { Character, potentialKey, trainedSkills } from '../character/character.ts';
import { type CharacterSheet, levelOf } from '../sheets/character.ts';
import { SECONDARY_NAMES } from '../formulas/secondaryStats.ts';
import { primaryOf } from '../charts/skills.ts';
import { PRIMARY_NAMES, STAT_NAMES } from '../charts/stats.ts';
import { fightingBlocks } from './arms.ts';
import { conditionBlocks } from './condition.ts';
import { knownSpells } from './spell.ts';

const named = (names: Record<string, string>, values: Record<string, Cell | undefined>): Stat[] =>
  Object.entries(names).map(([label, note]) => ({ label, note, value: values[label] }));

function skillsByRank(character: Character): Section {
  const ranks = trainedSkills(character.sheet).map((label) => ({
    label,
    value: character.rank(label),
  }));
  return { title: 'Skills', values: sortBy(ranks, [({ value }) => -value.value]) };
}

function skillTable(character: Character, { level, charts }: BlockContext): Section {
  const { sheet } = character;
  const skills = trainedSkills(sheet).sort((a, b) => a.localeCompare(b));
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

function compactBlocks(character: Character): Section[] {
  const { LIF, POW, QIC, FAT, MR, MEL, MIS, THR, DEF, STE, SOC, SEN } = character.core;
  return [
    { title: 'Stats', values: named(STAT_NAMES, character.stats) },
    { title: 'Body', values: named(SECONDARY_NAMES, { LIF, POW, QIC, FAT, MR }) },
    { title: 'Untrained', values: named(PRIMARY_NAMES, { MEL, MIS, THR, DEF, STE, SOC, SEN }) },
    skillsByRank(character),
  ];
}

function fullBlocks(character: Character, context: BlockContext): Section[] {
  const { sheet, stats, core } = character;
  const extras = character.extras();
  const withPotential = (stat: Stat): Stat => {
    const potential = extras[potentialKey(stat.label)];
    return potential ? { ...stat, note: `${stat.note}, up to ${potential.value}` } : stat;
  };
  return [
    { title: 'Stats', values: named(STAT_NAMES, stats).map(withPotential) },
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
      values: ['LIF', 'POW', 'Luck', 'Fatigue'].map((label) => ({ label, value: '' })),
    },
    { title: 'Primary skills', values: named(PRIMARY_NAMES, core) },
    skillTable(character, context),
  ];
}

export function characterBlocks(sheet: CharacterSheet, context: BlockContext): Section[] {
  if (Object.keys(sheet.stats).length + trainedSkills(sheet).length === 0) return [];
  const character = new Character(sheet, context.charts);
  return [
    { title: 'Origin', text: [sheet.species, sheet.background].filter(Boolean).join(', ') },
    ...conditionBlocks(character),
    ...(context.compact ? compactBlocks(character) : fullBlocks(character, context)),
    ...fightingBlocks(character, context),
    ...knownSpells(character, context),
  ];
}
