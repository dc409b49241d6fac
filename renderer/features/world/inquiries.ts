import type { Inquiry } from '#shared/rules/world/inquiry.ts';
import { useRead } from '#renderer/core/reads.ts';
import type { Named } from '#shared/model/entry.ts';

export function useInquiry<Given extends object, Answer>(
  { id }: Inquiry<Given, Answer>,
  actorId: number,
  given: Given,
  enabled = true,
): Answer | undefined {
  const input = { inquiry: id, actorId, given: given as Record<string, unknown> };
  return useRead('world.inquire', input, { enabled }).data as Answer | undefined;
}

/** In order of name, without those that are gone. */
export function useNames(listed: (number | string | undefined)[]): Named[] {
  const ids = listed.map(Number).filter(Boolean);
  const { data = [] } = useRead('world.names', { ids }, { enabled: ids.length > 0, keep: true });
  return data.filter(({ id }) => ids.includes(id));
}
