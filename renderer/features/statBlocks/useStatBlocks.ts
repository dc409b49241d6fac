import type { StatBlock } from '#shared/features/statBlocks/commands.ts';
import { useRead } from '#renderer/core/reads.ts';

/** Undefined until they have come. */
export function useStatBlocks(id: number, vitals?: true): StatBlock[] | undefined {
  const { data = [], isPending } = useRead('statBlock.list', { id, vitals });
  return isPending ? undefined : data;
}
