import { sumBy, uniq } from 'es-toolkit';
import { z } from 'zod';
import { matchKey } from '#shared/text/fold.ts';
import { requiredText, text, wholeNumber } from '#shared/values.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { type Figure, sumOf, type Term } from '#shared/rules/figure.ts';
import { inOrder, rowsOf } from '#shared/rules/rows.ts';
import {
  attribute,
  calling,
  fatigue,
  levelFor,
  LONGEST_REST,
  magickFactor,
  points,
} from './basics.ts';
import { skillNumbers } from './check.ts';
import { combination, resistance, trigger } from './formulas.ts';

export const CHIVALRY = 'chivalry';

const skill = { name: requiredText('The name of a skill'), ...skillNumbers };

export const spellFacts = {
  name: requiredText('The name of a spell'),
  MR: resistance.default(1),
  FP: points('FP').default(1),
};

export const mode = text('A Mode', 200).default('');
export const condition = text('A condition', 500).default('');

export const mageSheet = z.looseObject({
  CON: attribute('CON').default(10),
  STR: attribute('STR').default(10),
  DIS: attribute('DIS').default(10),
  ...calling,
  mode,
  firstRest: points('The FP of the first 10 minutes').default(0),
  /** Left out, a night restores all. */
  nightRest: points('The FP of a night').optional(),
  /** Below 0 after channelling. */
  fatigueSpent: wholeNumber('Spent Fatigue', -1_000_000, 1_000_000).default(0),
  /** Since the last exertion or sleep. */
  restedMinutes: wholeNumber('Minutes rested', 0, LONGEST_REST).default(0),
  methods: rowsOf(skill, 'Methods'),
  skills: rowsOf(skill, 'skills'),
  spells: rowsOf(
    { ...spellFacts, methodId: z.string().optional(), learnt: z.boolean().default(true) },
    'spells',
  ),
  formulas: rowsOf(
    {
      name: requiredText('The name of a formula'),
      parts: rowsOf({ spellId: z.string() }, 'spells in a formula'),
      trigger: trigger.default('now'),
      condition,
      armed: z.boolean().default(true),
      paid: wholeNumber('The FP paid', 0, 10_000_000).default(0),
    },
    'formulas',
    50,
  ),
});
export type Mage = z.infer<typeof mageSheet>;
export type Skill = Mage['skills'][string];
export type KnownSpell = Mage['spells'][string];
export type Formula = Mage['formulas'][string];

export function levelOf(mage: Mage, charts: Charts): Figure {
  return levelFor(magickFactor.run(mage).PMF.value, charts);
}

export function fatigueLeft(mage: Mage): Figure {
  return sumOf('FP left', 'Fatigue Points − those spent', {
    'Fatigue Points': fatigue.run(mage).FP.value,
    Spent: -mage.fatigueSpent,
  });
}

export function methodOf({ methods }: Mage, spell: KnownSpell | undefined): Skill | undefined {
  return spell?.methodId === undefined ? undefined : methods[spell.methodId];
}

/** The id of the mage's Method of that name. */
export function methodNamed({ methods }: Mage, name: string): string | undefined {
  return Object.entries(methods).find(([, own]) => matchKey(own.name) === matchKey(name))?.[0];
}

export function costOf(spells: { name: string; FP: number }[]): Figure {
  const terms = spells.map(({ name, FP }) => ({ label: name, value: FP }));
  return sumOf('Fatigue cost', 'The FP of each spell', terms);
}

export const totalMR = (spells: { MR: number }[]): number => sumBy(spells, ({ MR }) => MR);

/** Nothing for a single spell. */
export function combinationTerms(methods: (string | undefined)[]): Term[] {
  if (methods.length < 2) return [];
  const counts = { spells: methods.length, methods: uniq(methods).length };
  return combination.run({ ...counts, trigger: 'now' }).modifier.terms;
}

/** In order: the first decides the Method. */
export function spellsIn(mage: Mage, { parts }: Formula): KnownSpell[] {
  return inOrder(parts).flatMap(([, { spellId }]) => mage.spells[spellId] ?? []);
}

/** Undefined while it has no spell. */
export function combinationOf(
  mage: Mage,
  formula: Formula,
): ReturnType<typeof combination.run> | undefined {
  const spells = spellsIn(mage, formula);
  if (spells.length === 0) return undefined;
  const methods = uniq(spells.map(({ methodId }) => methodId)).length;
  return combination.run({ spells: spells.length, methods, trigger: formula.trigger });
}

export function formulaFaults(mage: Mage, formula: Formula): string[] {
  const spells = spellsIn(mage, formula);
  return [
    ...uniq(spells)
      .filter(({ learnt }) => !learnt)
      .map(({ name }) => `${formula.name} holds ${name}, which is not fully learnt.`),
    ...(spells.length < Object.keys(formula.parts).length
      ? [`${formula.name} holds a spell that is no longer on the sheet.`]
      : []),
  ];
}
