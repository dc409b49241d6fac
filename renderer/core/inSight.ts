// The first screen uses these, so they know the rule systems by id alone and load no rules.
import type { Vocabulary } from '#shared/rules/vocabulary.ts';
import { useRead } from './reads.ts';

const NONE: string[] = [];

/** The ids of the rule systems that are on. */
export function useSystemIds(): string[] {
  return useRead('system.list', {}).data ?? NONE;
}

export function useVocabulary(): Vocabulary {
  return useRead('system.vocabulary', {}).data ?? {};
}
