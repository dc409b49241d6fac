import { navigate } from 'wouter/use-hash-location';
import type { Template } from '#shared/features/templates/commands.ts';
import type { Entry } from '#shared/model/entry.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { entryPath } from '#renderer/ui/navigation.ts';

export const TEMPLATES_PATH = '/templates';
export const templatePath = (id: number): string => `${TEMPLATES_PATH}/${id}`;

export function useTemplates(): Template[] {
  return useRead('template.list', {}).data ?? [];
}

/** The user-defined kind of an entry, if it has one. */
export function useOwnKind({ details }: Entry): Template | undefined {
  return useTemplates().find(({ id }) => id === details.kindId);
}

export async function createFrom({ id }: Template): Promise<void> {
  const entryId = await act('template.use', { id });
  if (entryId) navigate(entryPath(entryId));
}
