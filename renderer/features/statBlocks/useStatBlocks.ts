import type { StatBlock } from '#shared/features/statBlocks/commands.ts';
import type { Entry } from '#shared/model/entry.ts';
import { useRead } from '#renderer/core/reads.ts';

export type WithSheets = Pick<Entry, 'id' | 'kind' | 'sheets'>;

/** Undefined until they have come. An entry that can have none asks for nothing. */
export function useStatBlocks(
  entry: WithSheets | undefined,
  vitals?: true,
): StatBlock[] | undefined {
  const enabled = entry?.kind === 'realm' || Object.keys(entry?.sheets ?? {}).length > 0;
  const { data = [], isPending } = useRead(
    'statBlock.list',
    { id: entry?.id ?? 0, vitals },
    { enabled },
  );
  if (!enabled) return [];
  return isPending ? undefined : data;
}
