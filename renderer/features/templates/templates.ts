import { navigate } from 'wouter/use-hash-location';
import type { Template } from '#shared/features/templates/commands.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { BUILT_IN_KINDS, type Kind, KINDS } from '#shared/model/kinds.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { entryPath } from '#renderer/ui/navigation.ts';

export const TEMPLATES_PATH = '/templates';
export const templatePath = (id: number): string => `${TEMPLATES_PATH}/${id}`;

export function useTemplates(): Template[] {
  return useRead('template.list', {}).data ?? [];
}

/** The user-defined kind of an entry, if it has one. */
export function useOwnKind({ kind, details }: EntryHead): Template | undefined {
  return useTemplates().find(({ id }) => kind === 'custom' && id === details.kindId);
}

interface KindChoice {
  key: string;
  name: string;
  give(ids: number[]): Promise<unknown>;
}

/** The kinds that an entry can change to, the user's own included. */
export function useKindChoices(): KindChoice[] {
  const choice = (name: string, kind: Kind, kindId?: number): KindChoice => ({
    key: String(kindId ?? kind),
    name,
    give: (ids) => act('entry.changeKind', { ids, kind, kindId }),
  });
  const own = useTemplates().filter(({ kind }) => kind === 'custom');
  return [
    ...BUILT_IN_KINDS.map((kind) => choice(KINDS[kind].name, kind)),
    ...own.map(({ id, name }) => choice(name, 'custom', id)),
  ];
}

export async function createFrom({ id }: Template): Promise<void> {
  const entryId = await act('template.use', { id });
  if (entryId) navigate(entryPath(entryId));
}
