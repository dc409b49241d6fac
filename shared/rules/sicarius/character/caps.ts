import { formatNumber } from '../../../text/numbers.ts';
import type { Charts } from '../../chart.ts';
import { backgroundChart, speciesChart } from '../charts.ts';
import { primaryOf } from '../skills.ts';
import { PRIMARY_STATS, type Stats } from '../stats.ts';
import { Character, potentialKey } from './character.ts';
import { pointBudget, PointBuy } from './points.ts';
import { type CharacterSheet, levelOf, skillOf } from './sheet.ts';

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

function* statWarnings(character: Character): Generator<string> {
  const { sheet, stats, being } = character;
  const potentials = character.extras();
  for (const stat of PRIMARY_STATS) {
    const highest = being.species(stat).value;
    const limit = potentials[potentialKey(stat)]?.value ?? Infinity;
    const [start = 0, now = 0] = [sheet.stats[stat], stats[stat]];
    if (start > highest) yield `${stat} ${start} is above the species' highest, ${highest}.`;
    else if (now > limit) yield `${stat} ${now} is above its potential, ${limit}.`;
  }
  const [least, most] = [being.species('Least MAS').value, being.species('Most MAS').value];
  if (stats.MAS !== undefined && (stats.MAS < least || stats.MAS > most)) {
    yield `MAS ${stats.MAS} is outside the species' usual ${least} to ${most}.`;
  }
  if (character.core.POW && sheet.powRoll === undefined) yield 'POW lacks its d100 roll.';
}

function* skillWarnings({ sheet, stats, charts }: Character): Generator<string> {
  for (const skill of Object.keys(sheet.skills)) {
    const [level, cap] = [levelOf(sheet, skill), skillCap(sheet, stats, skill, charts)];
    if (cap && level > cap.level)
      yield `${skill} ${level} is above its cap, ${cap.level} (${cap.rule}).`;
    if (!primaryOf(sheet, skill, charts))
      yield `${skill} is not in the book; choose its primary skill.`;
  }
}

function* chartWarnings(sheet: CharacterSheet, charts: Charts): Generator<string> {
  if (sheet.species && !charts.find(speciesChart, sheet.species)) {
    yield `${sheet.species} is not on the species chart, so human limits and stride apply.`;
  }
  if (sheet.background && !charts.find(backgroundChart, sheet.background)) {
    yield `${sheet.background} is not on the background chart, so points are not counted.`;
  }
  const over =
    (PointBuy.of(sheet, charts)?.spent().value ?? 0) - (pointBudget(sheet)?.value ?? Infinity);
  if (over > 0) yield `The bought skills cost ${formatNumber(over)} points more than the budget.`;
}

/** Where a sheet breaks the book's caps. None of these stops a save: the Arbiter has the last word. */
export function capWarnings(sheet: CharacterSheet, charts: Charts): string[] {
  const character = new Character(sheet, charts);
  return [...statWarnings(character), ...skillWarnings(character), ...chartWarnings(sheet, charts)];
}
