import type { Charts } from '#shared/rules/chart.ts';
import { probabilityAtOrUnder } from '#shared/rules/dice/infinite.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { skillCap } from '../character/caps.ts';
import { beingOf } from '../character/character.ts';
import { grantsOfSkills } from '../character/grants.ts';
import { PointBuy } from '../character/points.ts';
import { type CharacterSheet, levelOf, skillOf } from '../sheets/character.ts';
import { SECONDARY_STATS, speciesOf } from '../formulas/secondaryStats.ts';
import type { PrimaryStat } from '../charts/stats.ts';
import { recalculate } from './body.ts';
import { increaseChart, increaseRow, LAST_INCREASE_CHART } from '../charts/play.ts';
import { primaryOf } from '../charts/skills.ts';
import { statChange } from '../formulas/occultEffects.ts';
import { RUNES } from '../sheets/playFields.ts';

/** For a sheet with no background. */
const MIDDLE_CHART = 3;
const MOST_GAIN = 999;

/** The key of an earned roll is a skill, or a trigger that starts with LD or PD. */
export function developmentOf(key: string): 'LD' | 'PD' | undefined {
  return (['LD', 'PD'] as const).find((skill) => key.startsWith(`${skill}: `));
}

/**
 * The level that an increase builds on: the sheet's own, or one that another skill grants. Use alone
 * does not begin an occult skill, and only merging begins a rune.
 */
function levelToBuildOn(sheet: CharacterSheet, charts: Charts, skill: string): number | undefined {
  const own = levelOf(sheet, skill);
  if (RUNES.some((rune) => rune === skill)) return own || undefined;
  const granted = grantsOfSkills(sheet).flatMap((grant) =>
    grant.skill === skill ? (grant.level ?? 0) : [],
  );
  const begun = own > 0 || granted.length > 0 || primaryOf(sheet, skill, charts) !== 'OCC';
  return begun ? Math.max(own, ...granted) : undefined;
}

function levelFor(sheet: CharacterSheet, charts: Charts, key: string): number | undefined {
  const development = developmentOf(key);
  if (!development) return levelToBuildOn(sheet, charts, key);
  const level = SECONDARY_STATS[development](beingOf(sheet, charts));
  return level && (sheet.overrides[development] ?? level.value);
}

/** How many levels are left under the book's caps. */
function roomFor(sheet: CharacterSheet, charts: Charts, key: string, level: number): number {
  const development = developmentOf(key);
  if (development) return MOST_GAIN - (sheet.development[development] ?? 0);
  const cap = skillCap(sheet, { IN: statOf(sheet, 'IN') }, key, charts)?.level ?? Infinity;
  return Math.min(cap, MOST_GAIN + (skillOf(sheet, key)?.bought ?? 0)) - level;
}

/** The percent chance of getting as far as the increase chart. */
export function increaseChance(sheet: CharacterSheet, charts: Charts, key: string): Figure {
  const level = levelFor(sheet, charts, key);
  if (level === undefined) return figure(`${key}, %`, 0, 'It has no level to build on');
  if (roomFor(sheet, charts, key, level) <= 0)
    return figure(`${key}, %`, 0, 'It is at its cap', { Level: level });
  const IN = developmentOf(key) ? undefined : statOf(sheet, 'IN');
  const odds =
    (1 - probabilityAtOrUnder(level)) * (IN === undefined ? 1 : probabilityAtOrUnder(IN));
  const formula = `${IN === undefined ? 'A roll' : 'A roll at or under IN, then one'} above the level`;
  const terms = { ...(IN !== undefined && { IN }), Level: level };
  return { ...figure(`${key}, %`, Math.round(100 * odds), formula, terms), section: '7.12' };
}

/** Makes one increase roll and gives the levels gained. */
export function rollIncrease(
  sheet: CharacterSheet,
  charts: Charts,
  key: string,
  dice: Roller,
): number {
  const development = developmentOf(key);
  const level = levelFor(sheet, charts, key);
  if (level === undefined) return 0;
  const room = roomFor(sheet, charts, key, level);
  if (room <= 0) return 0;
  if (!development && dice.infinite(`${key}: IN`) > statOf(sheet, 'IN')) return 0;
  if (dice.infinite(`${key}: above ${level}`) <= level) return 0;

  const costs = PointBuy.of(sheet, charts);
  const multiplier = (development ? costs?.slot(development) : costs?.multiplier(key))?.value;
  const row = increaseRow(Math.min(multiplier ?? MIDDLE_CHART, LAST_INCREASE_CHART), level);
  const face = String(dice.roll(`${key}: increase`, 10));
  const gain = Math.min(room, charts.cell(increaseChart, row, face).value);
  if (gain === 0) return 0;
  if (development) sheet.development[development] = (sheet.development[development] ?? 0) + gain;
  else
    sheet.skills[key] = {
      ...skillOf(sheet, key),
      gained: level + gain - (skillOf(sheet, key)?.bought ?? 0),
    };
  recalculate(sheet, development ? 'body' : 'skills');
  return gain;
}

const statOf = ({ stats, statGains }: CharacterSheet, stat: PrimaryStat): number =>
  (stats[stat] ?? 0) + (statGains[stat] ?? 0);

/** The roll after five days of training a stat. Gives its value afterwards. */
export function trainStat(
  sheet: CharacterSheet,
  charts: Charts,
  stat: PrimaryStat,
  most: number,
  dice: Roller,
): number {
  const value = statOf(sheet, stat);
  if (sheet.stats[stat] === undefined || value >= most || dice.infinite('RE') > statOf(sheet, 'RE'))
    return value;
  const highest = speciesOf(sheet.species, charts)(stat).value;
  const change = statChange(value, highest, dice.infinite(stat));
  if (change === 0) return value;
  sheet.statGains[stat] = (sheet.statGains[stat] ?? 0) + change;
  recalculate(sheet, 'body');
  return value + change;
}
