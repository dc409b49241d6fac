// Every rule by its name: those of the dice, which belong to no system, and those of the systems.
import { Refusal } from '#shared/refusal.ts';
import { diceRules } from './dice/calculators.ts';
import { allSystems, ownerOf } from './loadedSystems.ts';
import type { Rule } from './rule.ts';

export const allRules = (): Rule[] => [...diceRules, ...allSystems().flatMap(({ rules }) => rules)];

export function findRule(name: string): Rule {
  const rule = (ownerOf(name)?.rules ?? diceRules).find((known) => known.name === name);
  if (!rule) throw new Refusal(`There is no rule named "${name}".`);
  return rule;
}
