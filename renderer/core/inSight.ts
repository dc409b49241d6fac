// The first screen uses these, so they know the rule systems by id alone and load no rules.
import type { Vocabulary } from '#shared/rules/vocabulary.ts';
import { useRead } from './reads.ts';

const NONE: string[] = [];

/** Of those that are on. */
export function useSystemIds(): string[] {
  return useRead('system.list', {}).data ?? NONE;
}

export function useVocabulary(): Vocabulary {
  return useRead('system.vocabulary', {}).data ?? {};
}

/** Leaves out whatever belongs to a system that is off. */
export function useInSight<Part extends { system?: string }>(parts: Part[]): Part[] {
  const ids = useSystemIds();
  return parts.filter(({ system }) => system === undefined || ids.includes(system));
}
