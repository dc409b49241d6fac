import type { Charts } from '#shared/rules/chart.ts';
import type { Dice } from '#shared/rules/dice/random.ts';
import { levelCost } from '../formulas/beings.ts';
import { skillCap } from '../character/caps.ts';
import { NATIVE_SPEAK_LEVEL, pointBudget, PointBuy } from '../character/points.ts';
import { type CharacterSheet, levelOf, skillOf } from '../sheets/character.ts';
import { joinSkill, readSkillList, skillChart, splitSkill } from '../charts/skills.ts';
import { HUMAN, speciesChart } from '../charts/characters.ts';
import type { Stats } from '../charts/stats.ts';
import { type Calling, LEAST_TECH, PASTIMES } from './callings.ts';

/** The level at which a generated skill stops, so that the old are broad and not superhuman. */
const TOP_LEVEL = 95;

/** Fewer points would only buy a scatter of first levels. */
const LEAST_WORTH_SPENDING = 20;

const PASSES_TO_FULL_SHARE = 100;

function withTongue(sheet: CharacterSheet, language: string): CharacterSheet {
  if (Object.keys(sheet.skills).some((name) => splitSkill(name).base === 'Speak')) return sheet;
  const native = { [joinSkill('Speak', language)]: { bought: NATIVE_SPEAK_LEVEL } };
  return { ...sheet, skills: { ...sheet.skills, ...native } };
}

/** Spends what is left of the points on new skills. Those on the sheet stay as they are. */
export function buySkills(
  dice: Dice,
  sheet: CharacterSheet,
  calling: Calling,
  options: { techLevel: number; language: string; percentSpent: number },
  charts: Charts,
): CharacterSheet {
  const exists = (skill: string): boolean => (LEAST_TECH.get(skill) ?? 0) <= options.techLevel;
  const trade = calling.skills.map((group) => dice.pick(group.filter(exists)));
  const pastimes = Array.from(
    { length: 2 + Math.floor(Math.min(sheet.startingAge ?? 0, 80) / 12) },
    () => dice.pick(PASTIMES),
  );
  const chosen = [...new Set([...trade, ...pastimes])].filter(
    (name) => !skillOf(sheet, name) && !charts.find(skillChart, splitSkill(name).base)?.removed,
  );
  // Each skill's share, as a percentage of its cap: most for the trade's first, least for pastimes.
  const weights = chosen.map(
    (name, index) => (trade.includes(name) ? 90 - 6 * index : 35) + dice.between(-10, 10),
  );

  // The cost numbers are placed once, by the intended spread, and stored as the NPC's choice.
  const intended = Object.fromEntries(chosen.map((name, i) => [name, { bought: weights[i] }]));
  const planned = PointBuy.of({ ...sheet, skills: { ...intended, ...sheet.skills } }, charts);
  if (!planned) return withTongue(sheet, options.language);
  const budget = ((pointBudget(sheet)?.value ?? 0) * options.percentSpent) / 100;
  const placed = { combatOrder: planned.combatOrder, componentOrder: planned.componentOrder };
  const prices = PointBuy.of({ ...sheet, ...placed }, charts) as PointBuy;
  let points = budget - prices.spent().value;
  // Left unplaced, the cost numbers fall where they make the sheet's own skills cheapest.
  if (points < LEAST_WORTH_SPENDING) return withTongue(sheet, options.language);

  const wants = chosen.map((name, index) => ({
    name,
    weight: weights[index] ?? 1,
    price: prices.multiplier(name).value,
    cap: Math.min(TOP_LEVEL, skillCap(sheet, sheet.stats, name, charts)?.level ?? TOP_LEVEL),
    level: 0,
  }));

  // Each pass raises every skill a little further towards its share, until none can be afforded.
  for (let pass = 1, open = true; open; pass += 1) {
    open = false;
    for (const want of wants) {
      const cost = (levelCost(want.level + 1) - levelCost(want.level)) * want.price;
      if (want.level >= want.cap || cost > points) continue;
      open = true;
      if (want.level * 100 * PASSES_TO_FULL_SHARE >= want.weight * want.cap * pass) continue;
      want.level += 1;
      points -= cost;
    }
  }

  const bought = wants
    .filter(({ level }) => level > 0)
    .map(({ name, level }) => [name, { bought: level }]);
  const skills = { ...sheet.skills, ...Object.fromEntries(bought) };
  return withTongue({ ...sheet, ...placed, skills }, options.language);
}

/** Inborn levels come on top of bought ones, cost nothing and know no cap. */
export function withInbornSkills(
  sheet: CharacterSheet,
  charts: Charts,
  kept: CharacterSheet['skills'] = {},
): CharacterSheet {
  const listed = charts.text(speciesChart, sheet.species ?? HUMAN, 'Inborn skills');
  const inborn = [...readSkillList(listed, charts)].map(([name, gained]) => [
    name,
    { ...skillOf(sheet, name), gained, natural: true },
  ]);
  return { ...sheet, skills: { ...sheet.skills, ...Object.fromEntries(inborn), ...kept } };
}

/** Raises IN as far as the sheet's occult skills need to stay under their cap. */
export function fitToSkills(stats: Stats, sheet: CharacterSheet, charts: Charts): Stats {
  const excess = Object.keys(sheet.skills).map((name) => {
    const cap = name === 'Engineering' ? undefined : skillCap(sheet, stats, name, charts);
    return cap ? levelOf(sheet, name) - cap.level : 0;
  });
  return { ...stats, IN: (stats.IN ?? 0) + Math.max(0, ...excess) };
}
