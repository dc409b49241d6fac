import { Refusal } from '#shared/refusal.ts';
import type { Subject } from '#shared/model/kinds.ts';
import type { Chart } from './chart.ts';
import { diceRules } from './dice/infinite.ts';
import type { Rule } from './rule.ts';
import { sicarius } from './systems/sicarius/index.ts';
import type { RuleSystem, SheetType } from './system.ts';
import { anima } from './systems/anima/index.ts';

import { chivalry } from './systems/chivalry/index.ts';
import { energy } from './systems/energy/index.ts';
import { solar } from './systems/solar/index.ts';

export const systems: RuleSystem[] = [sicarius, chivalry, solar, energy, anima];

export const rules: Rule[] = [...diceRules, ...systems.flatMap((system) => system.rules)];

export const charts: Chart[] = systems.flatMap((system) => system.charts);

const rulesByName = new Map(rules.map((rule) => [rule.name, rule]));

export function findRule(name: string): Rule {
  const rule = rulesByName.get(name);
  if (!rule) throw new Refusal(`There is no rule named "${name}".`);
  return rule;
}

export function findSystem(id: string): RuleSystem {
  const system = systems.find((known) => known.id === id);
  if (!system) throw new Refusal(`There is no rule system named "${id}".`);
  return system;
}

export function sheetType(systemId: string, subject: Subject | undefined): SheetType | undefined {
  return subject && systems.find((system) => system.id === systemId)?.sheets[subject];
}
