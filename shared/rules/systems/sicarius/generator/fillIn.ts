import { clamp, maxBy, sumBy } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import type { Setting } from '#shared/rules/generator.ts';
import { pointBudget, PointBuy } from '../character/points.ts';
import { backgroundChart, HUMAN, isCreature, speciesChart } from '../charts/characters.ts';
import { STATS } from '../charts/stats.ts';
import { type CharacterSheet, levelOf } from '../sheets/character.ts';
import { callingOf } from './callings.ts';
import { withGear } from './gear.ts';
import { buySkills, fitToSkills, withInbornSkills } from './skills.ts';
import { chooseSpells } from './spells.ts';
import { rollStats } from './stats.ts';
import { USUAL_TECH } from '../sheets/realm.ts';

const [YOUNGEST, OLDEST] = [20, 45];
/** The book gives no points for later years. */
const LAST_EARNING_AGE = 80;

const spent = (sheet: CharacterSheet, charts: Charts): number =>
  PointBuy.of(sheet, charts)?.spent().value ?? 0;

function canAfford(sheet: CharacterSheet, charts: Charts): boolean {
  const budget = pointBudget({ startingAge: LAST_EARNING_AGE, ...sheet })?.value ?? 0;
  return spent(sheet, charts) <= budget;
}

/** The trade that the skills point to, among those that can pay for them. */
function likeliestBackground(
  dice: Dice,
  sheet: CharacterSheet,
  charts: Charts,
): string | undefined {
  const all = charts.rows(backgroundChart);
  const affordable = all.filter((background) => canAfford({ ...sheet, background }, charts));
  return maxBy(affordable.length > 0 ? affordable : all, (background) => {
    const { skills } = callingOf(charts.baseOf(backgroundChart, background));
    const match = sumBy([...new Set(skills.flat())], (skill) => levelOf(sheet, skill));
    return match - spent({ ...sheet, background }, charts) / 10 + dice.roll(100) / 100;
  });
}

/** An age that has earned the points that are spent. */
function likelyAge(dice: Dice, sheet: CharacterSheet, charts: Charts): number {
  let startingAge = dice.between(YOUNGEST, OLDEST);
  while (startingAge < LAST_EARNING_AGE && !canAfford({ ...sheet, startingAge }, charts))
    startingAge += 1;
  return startingAge;
}

/** Rolls and chooses whatever the sheet leaves blank, and changes nothing that it has. */
export function fillIn(
  seed: number,
  setting: Setting,
  typed: CharacterSheet,
  age?: number,
): { sheet: CharacterSheet; spells: string[] } {
  const [dice, { charts }] = [new Dice(seed), setting];
  const species = typed.species ?? charts.find(speciesChart, HUMAN)?.row ?? HUMAN;
  const isWild = isCreature(species, charts) && typed.background === undefined;
  const sheet = { ...typed, species, powRoll: typed.powRoll ?? dice.roll(100) };
  if (!isWild) {
    if (age !== undefined) sheet.startingAge ??= age;
    sheet.background ??= likeliestBackground(dice, sheet, charts);
    sheet.startingAge ??= likelyAge(dice, sheet, charts);
  }

  const calling = callingOf(charts.baseOf(backgroundChart, sheet.background));
  const rolled = rollStats(dice, charts, species, { ...calling, secondRolls: 0 });
  const { IN = 1 } = fitToSkills(rolled, sheet, charts);
  const TL = typed.stats.TL ?? (isWild ? 0 : (setting.realm?.techLevel ?? USUAL_TECH));
  const highestIN = charts.cell(speciesChart, species, 'IN').value;
  sheet.stats = { ...rolled, IN: clamp(IN, 1, highestIN), TL, ...typed.stats };
  if (isWild) return { sheet: withInbornSkills(sheet, charts, typed.skills), spells: [] };

  const options = { techLevel: TL, language: 'Common', percentSpent: 100 };
  const trained = buySkills(dice, sheet, calling, options, charts);
  const whole = withGear(dice, withInbornSkills(trained, charts, typed.skills), charts);
  const knowsSpells = Object.keys(typed.spells ?? {}).length > 0;
  return { sheet: whole, spells: knowsSpells ? [] : chooseSpells(dice, whole, setting) };
}

/** Whether a part that everyone has is still blank. */
export function hasBlanks(sheet: CharacterSheet, charts: Charts): boolean {
  const parts = isCreature(sheet.species ?? HUMAN, charts) ? [] : [sheet.background, sheet.gear];
  return (
    [...STATS.map((stat) => sheet.stats[stat]), sheet.powRoll, ...parts].includes(undefined) ||
    Object.keys(sheet.skills).length === 0
  );
}
