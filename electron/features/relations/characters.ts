import type { Ref } from '#shared/model/entry.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { requireLive, requireRef } from '#electron/core/entries/read.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';

/** A character, or the members of a faction or group. One past `limit` is enough to refuse by. */
export function charactersOf(store: Store, id: number, limit: number): Ref[] {
  const entry = requireLive(store, id);
  if (CHARACTERS.includes(entry.kind)) return [entry];
  const members = store
    .values<number>(
      `SELECT id FROM relations JOIN entries ON id = entry_id
       WHERE other_id = ? AND type = 'member' AND kind IN ${LISTED} AND trashed_at IS NULL
       LIMIT ?`,
      id,
      JSON.stringify(CHARACTERS),
      limit + 1,
    )
    .sort((a, b) => a - b)
    .map((member) => requireRef(store, member));
  if (members.length === 0) throw new Refusal(`${entry.name} has no characters among its members.`);
  return members;
}
