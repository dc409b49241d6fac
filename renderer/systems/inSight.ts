// The first screen uses these, so they know the rule systems by id alone and load no rules.
import { useRead } from '../core/reads.ts';

const NONE: string[] = [];

/** Of those that are on. */
export function useSystemIds(): string[] {
  return useRead('system.list', {}).data ?? NONE;
}

export function useSystemOn(id: string): boolean {
  return useSystemIds().includes(id);
}

/** Leaves out whatever belongs to a system that is off. */
export function useInSight<Part extends { system?: string }>(parts: Part[]): Part[] {
  const ids = useSystemIds();
  return parts.filter(({ system }) => system === undefined || ids.includes(system));
}
