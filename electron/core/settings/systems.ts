import { offeredSystems, systemsWithIds } from '#shared/rules/loadedSystems.ts';
import type { RuleSystem } from '#shared/rules/system.ts';
import type { Vocabulary } from '#shared/rules/vocabulary.ts';
import type { Store } from '../file/store.ts';
import { ruleSystemsTable } from '../tables.ts';

export function systemsOn(store: Store): RuleSystem[] {
  const switches = store.all(ruleSystemsTable);
  const on = offeredSystems().filter(
    ({ id, standard }) => switches.find((row) => row.id === id)?.switched_on ?? standard,
  );
  return systemsWithIds(on.map(({ id }) => id));
}

/** The words of the rule systems that are on. Where two name the same thing, the first wins. */
export function vocabularyOf(store: Store): Vocabulary {
  return systemsOn(store).reduce((words, { vocabulary }) => ({ ...vocabulary, ...words }), {});
}
