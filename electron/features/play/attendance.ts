// Tells playing from preparing. It is kept in memory, so that every start of the app begins as preparing.
import type { Store } from '#electron/core/file/store.ts';

const atTheTable = new WeakSet<Store>();
/** The game session in which something last happened at the table. Null stands for none planned. */
const underWay = new WeakMap<Store, number | null>();

export function attend(store: Store, present: boolean): void {
  if (present) atTheTable.add(store);
  else atTheTable.delete(store);
}

export const isPlaying = (store: Store, sessionId: number | null): boolean =>
  atTheTable.has(store) || underWay.get(store) === sessionId;

/** From here on the game master may look at other screens, and is still playing. */
export function keepPlaying(store: Store, sessionId: number | null): void {
  underWay.set(store, sessionId);
}
