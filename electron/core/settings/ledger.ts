import { type LedgerLine, levelAt } from '#shared/model/levels.ts';
import type { Store } from '../file/store.ts';
import { levelsTable } from '../tables.ts';
import { campaignNow } from './clock.ts';

export function ledgerOf(store: Store, realmId: number): LedgerLine[] {
  return store.rows(
    'SELECT id, at, level, reason FROM levels WHERE entry_id = +? ORDER BY at, id',
    realmId,
  );
}

export const levelToday = (store: Store, realmId: number): number | null =>
  levelAt(ledgerOf(store, realmId), campaignNow(store));

export type NewLine = Omit<LedgerLine, 'id'> & { moveId?: number };

export function addLine(
  store: Store,
  realmId: number,
  { at, level, reason, moveId }: NewLine,
): void {
  store.insert(levelsTable, { entry_id: realmId, at, level, reason, move_id: moveId });
}
