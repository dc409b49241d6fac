// What both encounter modes share: a new initiative each round, and open rolls.
import { z } from 'zod';
import { weakMemoize } from '#shared/weakMemoize.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { numberField } from '#shared/rules/form/field.ts';
import type { Combatant, Setting, Table } from '#shared/rules/encounter/mode.ts';
import { sumOf, type Term } from '#shared/rules/figure.ts';
import { skillOf, traitTerms } from '../character/scores.ts';
import type { CharacterSheet } from '../character/sheet.ts';
import { rollTotal } from '../dice.ts';

export const roundShape = {
  round: z.number().default(1),
  /** Who has had a turn. */
  done: z.array(z.number()).default([]),
};
export const initiative = z.number().int().optional();

export type Rolling = Combatant<CharacterSheet, { initiative?: number }>;

export const INITIATIVE_SETTING: Setting = {
  ...numberField('initiative', 'Initiative this round', 'rolled'),
  path: ['own', 'initiative'],
};

export const fastestFirst = <Member extends Rolling>(members: Member[]): Member[] =>
  members.toSorted((a, b) => (b.own.initiative ?? 0) - (a.own.initiative ?? 0));

/** No move changes a skill or a trait, and the simulator asks for each thousands of times. */
function remembered(
  work: (name: string, sheet: CharacterSheet, charts: Charts) => Term[],
): (table: Table, who: Rolling, name: string) => Term[] {
  const knownOf = weakMemoize<Rolling, Record<string, Term[]>>(() => ({}));
  return ({ charts }, who, name) => (knownOf(who)[name] ??= work(name, who.sheet, charts));
}

export const skillTerms = remembered((skill, sheet, charts) => skillOf(sheet, skill, charts).terms);
export const circumstanceTerms = remembered(traitTerms);

export function rollCheck(table: Table, who: Rolling, what: string, terms: Term[]): number {
  const total = rollTotal(table.dice, `${who.name}: ${what}`, sumOf(what, '', terms));
  table.say?.(`${who.name} rolls.`, total);
  return total.value;
}

export const rested = (sheet: CharacterSheet): CharacterSheet => ({
  ...sheet,
  wounds: 0,
  fatigueSpent: 0,
  social: { ...sheet.social, lost: 0, extremeRounds: 0 },
});
