import type { Ref } from '#shared/model/entry.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { requireRef } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';

/** A character, or the members of a faction or group. One past `limit` is enough to refuse by. */
export function charactersOf(store: Store, id: number, limit: number): Ref[] {
  const entry = requireRef(store, id);
  if (entry.trashed) throw new Refusal(`${entry.name} is in the trash; restore it first.`);
  if (CHARACTERS.includes(entry.kind)) return [entry];
  const members = store
    .values<number>(
      `SELECT id FROM relations JOIN entries ON id = entry_id
       WHERE other_id = ? AND type = 'member' AND kind IN ('npc', 'pc', 'creature') AND trashed_at IS NULL
       LIMIT ?`,
      id,
      limit + 1,
    )
    .sort((a, b) => a - b)
    .map((member) => requireRef(store, member));
  if (members.length === 0) throw new Refusal(`${entry.name} has no characters among its members.`);
  return members;
}
