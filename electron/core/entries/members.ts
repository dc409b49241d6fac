// Membership is the one relation that is part of an entry: a group moves as one, and lists show it.
import { LISTED, type Store } from '../file/store.ts';

/** The groups and factions that an entry is a member of. */
export function groupsOf(store: Store, id: number): number[] {
  return store.values("SELECT other_id FROM relations WHERE entry_id = ? AND type = 'member'", id);
}

/** The members of any of these groups or factions, those in the trash too. */
export function membersOf(store: Store, ids: number[]): number[] {
  return store.values(
    `SELECT entry_id FROM relations WHERE type = 'member' AND other_id IN ${LISTED}`,
    JSON.stringify(ids),
  );
}
