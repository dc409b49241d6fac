// The numbers that are typed on the sheet, as traits and burdens leave them.
import { uniqBy } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import { type Figure, sumOf, type Term } from '#shared/rules/figure.ts';
import { weaponChart } from '../charts/arms.ts';
import { carryingTerms } from '../gear/blows.ts';
import { skillKey } from '../skillNames.ts';
import { type Characteristic, type CharacterSheet, NUMBERS, SKILLS } from './sheet.ts';
import { fightsWith } from './training.ts';
import { skillsGranted, withTraits } from './traitEffects.ts';

const FORMULA = 'The sheet’s score, and what changes it';

export function typedScore(
  name: string,
  score: number,
  sheet: CharacterSheet,
  charts: Charts,
): Figure {
  return withTraits(sumOf(name, FORMULA, { [name]: score }), sheet, charts);
}

/** What traits add in a circumstance, such as the first round of a fight. */
export const traitTerms = (circumstance: string, sheet: CharacterSheet, charts: Charts): Term[] =>
  withTraits(sumOf(circumstance, '', []), sheet, charts).terms;

function typedSkills(sheet: CharacterSheet): { name: string; score: number }[] {
  const rolled = SKILLS.flatMap((name) => {
    const score = sheet.skills[name];
    return score === undefined ? [] : { name, score };
  });
  return [...rolled, ...Object.values(sheet.otherSkills)];
}

function weaponSpeed(sheet: CharacterSheet, charts: Charts): Term[] {
  const { weapon } = sheet.arms;
  const ready = ['Tercios', 'Advanced Tercios'].includes(fightsWith(sheet, charts) ?? '');
  return [
    ...(weapon ? [charts.term(weapon, weaponChart, weapon, 'Speed')] : []),
    ...(ready ? [{ label: 'Tercios', value: 10 }] : []),
  ];
}

/** One that the sheet lacks starts from 0. */
export function skillOf(sheet: CharacterSheet, skill: string, charts: Charts): Figure {
  const key = skillKey(skill);
  const score = typedSkills(sheet).find(({ name }) => skillKey(name) === key)?.score ?? 0;
  const typed = withTraits(sumOf(skill, FORMULA, { [skill]: score }), sheet, charts, {
    isSkill: true,
  });
  return sumOf(skill, FORMULA, [
    ...typed.terms,
    ...carryingTerms(sheet.carrying, skill, charts),
    ...(skill === 'Initiative' ? weaponSpeed(sheet, charts) : []),
  ]);
}

export function skillsOf(sheet: CharacterSheet, charts: Charts): Figure[] {
  const names = [...typedSkills(sheet).map(({ name }) => name), ...skillsGranted(sheet, charts)];
  return uniqBy(names, skillKey).map((name) => skillOf(sheet, name, charts));
}

export function numberOf(
  sheet: CharacterSheet,
  name: (typeof NUMBERS)[number],
  charts: Charts,
): Figure | undefined {
  const score = sheet.numbers[name];
  return score === undefined ? undefined : typedScore(name, score, sheet, charts);
}

export const numbersOf = (sheet: CharacterSheet, charts: Charts): Figure[] =>
  NUMBERS.flatMap((name) => numberOf(sheet, name, charts) ?? []);

export const checkScore = (sheet: CharacterSheet, stat: Characteristic, charts: Charts): Figure =>
  withTraits(sumOf(stat, FORMULA, { [stat]: sheet.stats[stat] }), sheet, charts, {
    name: `${stat} checks`,
  });
