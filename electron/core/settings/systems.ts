import {
  type OfferedSystem,
  offeredSystems,
  ownSystems,
  systemsWithIds,
} from '#shared/rules/loadedSystems.ts';
import type { RuleSystem } from '#shared/rules/system.ts';
import type { Vocabulary } from '#shared/rules/vocabulary.ts';
import type { Store } from '../file/store.ts';
import { ruleSystemsTable } from '../tables.ts';

function offeredAndOn(store: Store): Omit<OfferedSystem, 'load'>[] {
  const switches = store.all(ruleSystemsTable);
  // The user's own systems, like the standard one, are on until they are switched off.
  const own = ownSystems().map(({ id, vocabulary }) => ({
    id,
    vocabulary,
    standard: true as const,
  }));
  return [...offeredSystems(), ...own].filter(
    ({ id, standard }) => switches.find((row) => row.id === id)?.switched_on ?? standard,
  );
}

/** Unlike `systemsOn`, it needs no system to be loaded. */
export const systemIdsOn = (store: Store): string[] => offeredAndOn(store).map(({ id }) => id);

export const systemsOn = (store: Store): RuleSystem[] => systemsWithIds(systemIdsOn(store));

/** The words of the rule systems that are on. Where two name the same thing, the first wins. */
export function vocabularyOf(store: Store): Vocabulary {
  return offeredAndOn(store).reduce((words, { vocabulary }) => ({ ...vocabulary, ...words }), {});
}
