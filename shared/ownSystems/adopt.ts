import { refusalOf } from '#shared/refusal.ts';
import { adoptSystems } from '#shared/rules/loadedSystems.ts';
import type { RuleSystem } from '#shared/rules/system.ts';
import { compileSystem } from './compile.ts';
import { parseDefinition } from './definition.ts';

/** By the JSON of the definition. */
let compiled = new Map<string, RuleSystem[]>();

/** None for a definition that another program has damaged, so that the rest of the campaign still opens. */
function compile(json: string): RuleSystem[] {
  const systems: RuleSystem[] = [];
  refusalOf(() => systems.push(compileSystem(parseDefinition(JSON.parse(json)))));
  return systems;
}

/** Makes these the own systems in hand. One that has not changed stays the same object. */
export function adoptDefinitions(definitions: string[]): void {
  compiled = new Map(definitions.map((json) => [json, compiled.get(json) ?? compile(json)]));
  adoptSystems([...compiled.values()].flat());
}
