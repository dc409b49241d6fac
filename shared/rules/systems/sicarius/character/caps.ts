import { clamp } from 'es-toolkit';
import type { Patch } from '#shared/model/patch.ts';
import type { Finding } from '#shared/rules/audit.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { pointFindings } from './overspending.ts';
import { backgroundChart, speciesChart } from '../charts/characters.ts';
import { speciesOf } from '../formulas/secondaryStats.ts';
import { primaryOf } from '../charts/skills.ts';
import { PRIMARY_STATS, type Stats } from '../charts/stats.ts';
import { potentialOf } from './character.ts';
import { type CharacterSheet, currentStats, levelOf, skillOf } from '../sheets/character.ts';

/** The highest level that the book allows in a skill, where it sets one. */
export function skillCap(
  sheet: CharacterSheet,
  { IN }: Stats,
  skill: string,
  charts: Charts,
): { level: number; rule: string } | undefined {
  if (skill === 'Engineering') return { level: levelOf(sheet, 'Math') + 20, rule: 'Math + 20' };
  const learned = primaryOf(sheet, skill, charts) === 'OCC' && !skillOf(sheet, skill)?.natural;
  return learned && IN !== undefined ? { level: IN + 10, rule: 'IN + 10' } : undefined;
}

const outOfBounds = (text: string, limit: number, patch: Patch): Finding => ({
  check: 'Stats out of bounds',
  text,
  fix: { label: `Set it to ${limit}`, patch },
});

function* statFindings(sheet: CharacterSheet, stats: Stats, charts: Charts): Generator<Finding> {
  const species = speciesOf(sheet.species, charts);
  for (const stat of PRIMARY_STATS) {
    const [start, now = 0, highest] = [sheet.stats[stat], stats[stat], species(stat).value];

    if (start === undefined) continue;
    if (start > highest) {
      const text = `${stat} ${start} is above the species' highest, ${highest}.`;
      yield outOfBounds(text, highest, { stats: { [stat]: highest }, statGains: { [stat]: null } });
      continue;
    }
    const limit = potentialOf(sheet, charts, stat);
    if (now <= limit) continue;
    const text = `${stat} ${now} is above its potential, ${limit}.`;
    yield outOfBounds(text, limit, { statGains: { [stat]: limit - start } });
  }
  const [least, most] = [species('Least MAS').value, species('Most MAS').value];
  if (stats.MAS !== undefined && (stats.MAS < least || stats.MAS > most)) {
    const text = `MAS ${stats.MAS} is outside the species' usual ${least} to ${most}.`;
    const MAS = clamp(stats.MAS, least, most);
    yield outOfBounds(text, MAS, { stats: { MAS }, statGains: { MAS: null } });
  }
  if (sheet.powRoll === undefined && ![stats.SP, stats.PE, stats.LU].includes(undefined)) {
    const fix = { label: 'Take the average, 50', patch: { powRoll: 50 } };
    yield { check: 'POW not rolled', text: 'POW lacks its d100 roll.', fix };
  }
}

function* skillFindings(sheet: CharacterSheet, stats: Stats, charts: Charts): Generator<Finding> {
  for (const [skill, { bought = 0 }] of Object.entries(sheet.skills)) {
    const [level, cap] = [levelOf(sheet, skill), skillCap(sheet, stats, skill, charts)];
    if (cap && level > cap.level) {
      const kept = clamp(cap.level, 0, bought);
      const lowered = { bought: kept, gained: Math.max(0, cap.level - kept) };
      yield {
        check: 'Skills above their caps',
        text: `${skill} ${level} is above its cap, ${cap.level} (${cap.rule}).`,
        fix: { label: `Lower it to ${cap.level}`, patch: { skills: { [skill]: lowered } } },
      };
    }
    if (!primaryOf(sheet, skill, charts)) {
      const text = `${skill} is not in the book; choose its primary skill.`;
      yield { check: 'Skills without a primary', text };
    }
  }
}

/** Where a sheet breaks the book's caps. None of these stops a save: the Arbiter has the last word. */
export function capFindings(sheet: CharacterSheet, charts: Charts): Finding[] {
  const stats = currentStats(sheet);
  return [
    ...statFindings(sheet, stats, charts),
    ...skillFindings(sheet, stats, charts),
    ...pointFindings(sheet, charts),
  ];
}

function* chartWarnings(sheet: CharacterSheet, charts: Charts): Generator<string> {
  if (sheet.species && !charts.find(speciesChart, sheet.species)) {
    yield `${sheet.species} is not on the species chart, so human limits and stride apply.`;
  }
  if (sheet.background && !charts.find(backgroundChart, sheet.background)) {
    yield `${sheet.background} is not on the background chart, so points are not counted.`;
  }
}

export function capWarnings(sheet: CharacterSheet, charts: Charts): string[] {
  return [...capFindings(sheet, charts).map(({ text }) => text), ...chartWarnings(sheet, charts)];
}
