import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { fightingKinds } from '#shared/rules/encounter/modes.ts';
import { plainMode } from '#shared/rules/encounter/plain.ts';
import { PLAIN_SYSTEM, type PlainSheet, plainSheet } from '#shared/rules/encounter/plainSheet.ts';
import { requireRef, sheetsOf } from '#electron/core/entries/read.ts';
import { writeSheet } from '#electron/core/entries/sheets.ts';
import type { Store } from '#electron/core/file/store.ts';
import { assertFresh, done, type Handlers } from '#electron/core/handler.ts';
import { combatantsTable } from './tables.ts';

/** Gives a copy its numbers before the start. Unlike `combatant.update`, it reads no other combatant. */
export function preparePlainCopy(
  store: Store,
  id: number,
  number: number,
  sheet: Partial<PlainSheet>,
): void {
  const prepared = JSON.stringify({ sheet: parseOrRefuse(plainSheet, sheet) });
  store.update(combatantsTable, { entry_id: id, number }, { prepared });
}

export const plainSheetHandlers: Handlers<'plainSheet.'> = {
  'plainSheet.update'({ store }, { id, set, base }) {
    const { kind, name } = requireRef(store, id);
    if (!fightingKinds(plainMode).includes(kind)) throw new Refusal(`${name} is not a character.`);
    const stored = plainSheet.parse(sheetsOf(store, id)[PLAIN_SYSTEM] ?? {});
    assertFresh(stored, base);
    const sheet = parseOrRefuse(plainSheet, store.patched(JSON.stringify(stored), set));
    writeSheet(store, id, PLAIN_SYSTEM, sheet);
    return done(`Change the ${'initiative' in set ? 'initiative' : 'hit points'} of ${name}`);
  },
};
