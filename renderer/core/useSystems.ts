import { useMemo } from 'react';
import { systems } from '#shared/rules/registry.ts';
import type { RuleSystem } from '#shared/rules/system.ts';
import { useSystemIds } from './inSight.ts';

/** The rule systems that are on. */
export function useSystems(): RuleSystem[] {
  const ids = useSystemIds();
  return useMemo(() => systems.filter(({ id }) => ids.includes(id)), [ids]);
}
