import { adoptDefinitions } from '#shared/ownSystems/adopt.ts';
import type { Store } from '../file/store.ts';

/** One process may have several campaigns open, so each command starts with this. */
export function adoptOwnSystems(store: Store): void {
  adoptDefinitions(store.values('SELECT definition FROM own_systems ORDER BY id'));
}
