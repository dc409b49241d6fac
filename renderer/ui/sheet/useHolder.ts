import type { Entry } from '#shared/model/entry.ts';
import { holderAmong } from '#shared/rules/world/holding.ts';
import { useRead } from '#renderer/core/reads.ts';

/** The character who has an item, however deep in their bags. */
export function useHolder(item: Entry): Entry | undefined {
  const holder = holderAmong(item.path);
  const { data } = useRead('entry.get', { id: (holder ?? item).id }, { enabled: !!holder });
  return holder && data;
}
