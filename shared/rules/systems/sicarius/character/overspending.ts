import { maxBy } from 'es-toolkit';
import type { Patch } from '#shared/model/patch.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import type { Finding } from '#shared/rules/audit.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { levelCost } from '../formulas/beings.ts';
import { pointBudget, PointBuy } from './points.ts';
import { type CharacterSheet, levelOf } from '../sheets/character.ts';

/** Takes the dearest bought levels, one by one, until they are worth the excess. No level changes. */
function asGains(sheet: CharacterSheet, prices: PointBuy, excess: number): Patch {
  const skills = prices.purchases().map((purchase) => ({ ...purchase, kept: purchase.level }));
  const topLevel = ({ kept, free, multiplier }: (typeof skills)[number]): number =>
    kept > free ? (levelCost(kept) - levelCost(kept - 1)) * multiplier.value : 0;
  for (let left = excess; left > 0;) {
    const dearest = maxBy(skills, (skill) => topLevel(skill) * 1000 + skill.kept);
    if (!dearest || topLevel(dearest) === 0) break;
    left -= topLevel(dearest);
    dearest.kept -= 1;
  }
  const changed = skills
    .filter(({ kept, level }) => kept < level)
    .map(({ name, kept }) => [name, { bought: kept, gained: levelOf(sheet, name) - kept }]);
  return { skills: Object.fromEntries(changed) };
}

export function pointFindings(sheet: CharacterSheet, charts: Charts): Finding[] {
  const budget = pointBudget(sheet)?.value;
  const prices = budget === undefined ? undefined : PointBuy.of(sheet, charts);
  const spent = prices?.spent();
  const excess = (spent?.value ?? 0) - (budget ?? 0);
  if (!prices || excess <= 0) return [];
  const fix = {
    label: 'Count the excess as gained in play',
    // Worked out only for the one who asks: most findings are indexed and never fixed.
    get patch(): Patch {
      return asGains(sheet, prices, excess);
    },
  };
  return [
    {
      check: 'Overspent points',
      text: `The bought skills cost ${formatNumber(excess)} points more than the budget.`,
      fix: spent?.computed === undefined ? fix : undefined,
    },
  ];
}
