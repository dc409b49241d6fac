import type { RuleSystem } from '#shared/rules/system.ts';
import { generateNpcs, generatorOptions, type Npc } from './generate.ts';

export const improvise: RuleSystem['improvise'] = (seed, { techLevel }, charts) => {
  const options = { count: 1, seed, youngest: 18, oldest: 70, competence: 'Capable', techLevel };
  return generateNpcs(generatorOptions.parse(options), charts)[0] as Npc;
};
