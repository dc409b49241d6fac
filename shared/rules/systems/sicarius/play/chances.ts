import { sumBy } from 'es-toolkit';
import { chanceOf } from '#shared/rules/dice/infinite.ts';
import { type Figure, listTerms, type Term, type Terms } from '#shared/rules/figure.ts';
import type { Character } from '../character/character.ts';
import { earnIncrease, fatigueRow } from './body.ts';
import { fatigueChart } from '../charts/play.ts';
import { FIELDS } from '../sheets/playFields.ts';

function meditatesOn(character: Character, skill: string | undefined): boolean {
  const { sheet } = character;
  const primary = sheet.meditation && skill && character.primaryOf(skill);
  return !!sheet.meditation && !!primary && FIELDS[sheet.meditation.field].includes(primary);
}

/** A roll earns the week's increase roll, and uses up an action that meditation helps. */
export function bookUse(character: Character, ...skills: string[]): void {
  const { sheet } = character;
  for (const skill of skills) earnIncrease(sheet, skill);
  if (sheet.meditation && meditatesOn(character, skills[0]) && --sheet.meditation.actions <= 0)
    sheet.meditation = undefined;
}

/** Fatigue, meditation and spells in force, on a roll of the skill or stat named, or on any roll. */
export function modifiersOf(character: Character, skill?: string): Term[] {
  const { sheet, charts } = character;
  const terms: Term[] = [];
  if (sheet.fatigue) {
    const row = fatigueRow(character);
    const penalty = charts.term(`Fatigue: ${row}`, fatigueChart, row, 'Penalty');
    terms.push({ ...penalty, value: -penalty.value });
  }
  if (meditatesOn(character, skill))
    terms.push({ label: 'Meditation', value: sheet.meditation?.bonus ?? 0 });
  for (const effect of Object.values(sheet.lasting ?? {})) {
    if (effect.bonus && (!effect.skill || effect.skill === skill))
      terms.push({ label: effect.name, value: effect.bonus });
  }
  return terms.filter(({ value }) => value !== 0);
}

export function chanceFrom(
  character: Character,
  label: string,
  terms: Terms,
  skill?: string,
): Figure {
  const all = [...listTerms(terms), ...modifiersOf(character, skill)];
  const shown = all.filter((term, index) => term.value || !index || term.label.includes('unset'));
  return chanceOf(label, 'The sum of these, on the Infinite Die', shown);
}

/** The sheet's chance at a level, with the terms given and whatever helps or hinders just now. */
export function chanceNow(
  character: Character,
  skill: string,
  level: number | null,
  terms: Terms = [],
): Figure {
  const { label, value, section, terms: own } = character.chance(skill, level);
  const start = sumBy(own, (term) => term.value) === value ? own : [{ label, value }];
  return { ...chanceFrom(character, label, [...start, ...listTerms(terms)], skill), section };
}
