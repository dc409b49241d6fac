import { changesAhead, type DatedMove } from '#shared/features/realms/forecast.ts';
import type { Change } from '#shared/features/realms/model.ts';
import type { Details } from '#shared/model/entry.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { ledgerOf } from '#electron/core/settings/ledger.ts';
import { vocabularyOf } from '#electron/core/settings/systems.ts';
import { eventMoves } from './moves.ts';

/**
 * What becomes of a realm's level from now to `to`. Only its scheduled lines hold while it is in the
 * trash, or while no rule system reads the level.
 */
export function forecastOf(
  store: Store,
  id: number,
  to: number,
  tried: DatedMove[] = [],
): Change[] {
  const { details, trashed_at } = requireRow(store, id);
  const ledger = ledgerOf(store, id);
  const isAwake = trashed_at === null && vocabularyOf(store).level !== undefined;
  const drift = isAwake ? (JSON.parse(details) as Details).drift : undefined;
  const moves = isAwake ? [...eventMoves(store, id, to), ...tried] : [];
  return changesAhead({ ledger, drift, moves }, campaignNow(store), to);
}
