import { useMemo } from 'react';
import { systems } from '../../shared/rules/registry.ts';
import type { RuleSystem } from '../../shared/rules/system.ts';
import { useRead } from '../core/reads.ts';

/** The rule systems that are on. */
export function useSystems(): RuleSystem[] {
  const { data: ids } = useRead('system.list', {});
  return useMemo(() => systems.filter(({ id }) => ids?.includes(id)), [ids]);
}

export function useSystemOn(id: string): boolean {
  return useRead('system.list', {}).data?.includes(id) ?? false;
}

/** Leaves out whatever belongs to a system that is off. */
export function useInSight<Part extends { system?: string }>(parts: Part[]): Part[] {
  const { data: ids } = useRead('system.list', {});
  return parts.filter(({ system }) => system === undefined || ids?.includes(system));
}
