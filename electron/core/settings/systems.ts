import { type OfferedSystem, offeredSystems, systemsWithIds } from '#shared/rules/loadedSystems.ts';
import type { RuleSystem } from '#shared/rules/system.ts';
import type { Vocabulary } from '#shared/rules/vocabulary.ts';
import type { Store } from '../file/store.ts';
import { ruleSystemsTable } from '../tables.ts';

function offeredAndOn(store: Store): OfferedSystem[] {
  const switches = store.all(ruleSystemsTable);
  return offeredSystems().filter(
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
