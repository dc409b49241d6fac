import type { Entry } from '#shared/model/entry.ts';
import { holderAmong } from '#shared/rules/world/holding.ts';
import { useEntry } from '#renderer/core/reads.ts';

/** The character who has an item, however deep in their bags. */
export function useHolder(item: Entry): Entry | undefined {
  return useEntry(holderAmong(item.path)?.id);
}
