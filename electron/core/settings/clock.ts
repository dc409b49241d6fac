import type { Store } from '../file/store.ts';

export function campaignNow(store: Store): number {
  return store.value<number>('SELECT now FROM campaign') ?? 0;
}
