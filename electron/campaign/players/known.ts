import type { PlayerRef, PlayerText } from '../../../shared/contract/players.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Store } from '../file/store.ts';
import { withoutSecrets } from './secrets.ts';

/** The SQL condition under which players know the row of `entries` that goes by this alias. */
export const isKnown = (alias: string): string =>
  `${alias}.visibility = 'players' AND ${alias}.trashed_at IS NULL`;

export function knownRef(store: Store, id: number | null): PlayerRef | undefined {
  return store.row(`SELECT id, kind, name FROM entries e WHERE id = ? AND ${isKnown('e')}`, id);
}

/** A hidden entry and one that does not exist get the same answer. */
export function requireKnown(store: Store, id: number): PlayerRef {
  const entry = knownRef(store, id);
  if (!entry) throw new Refusal('Players know of no such entry.');
  return entry;
}

/** Every text of the user's passes through here on its way to players. */
export function knownText(_store: Store, markdown: string): PlayerText {
  return { markdown: withoutSecrets(markdown) };
}
