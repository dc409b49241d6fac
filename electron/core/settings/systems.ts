import { type Kind, KINDS } from '#shared/model/kinds.ts';
import { systems } from '#shared/rules/registry.ts';
import type { RuleSystem, SheetType } from '#shared/rules/system.ts';
import type { Vocabulary } from '#shared/rules/vocabulary.ts';
import { sheetsOf } from '../entries/read.ts';
import type { Store } from '../file/store.ts';

export function systemsOn(store: Store): RuleSystem[] {
  const switches = store.rows<{ id: string; switched_on: number }>('SELECT * FROM rule_systems');
  return systems.filter(
    ({ id, standard }) => switches.find((row) => row.id === id)?.switched_on ?? standard,
  );
}

/** The words of the rule systems that are on. Where two name the same thing, the first wins. */
export function vocabularyOf(store: Store): Vocabulary {
  return systemsOn(store).reduce((words, { vocabulary }) => ({ ...vocabulary, ...words }), {});
}

export interface SheetInSight {
  system: RuleSystem;
  type: SheetType;
  data: unknown;
}

/** The sheets of an entry whose rule systems are on. */
export function sheetsInSight(store: Store, entry: { id: number; kind: Kind }): SheetInSight[] {
  const { subject } = KINDS[entry.kind];
  if (!subject) return [];
  const sheets = sheetsOf(store, entry.id);
  return systemsOn(store).flatMap((system) => {
    const [type, data] = [system.sheets[subject], sheets[system.id]];
    return type && data ? { system, type, data } : [];
  });
}
