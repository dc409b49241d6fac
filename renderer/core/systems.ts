// A rule system comes in two parts: its view, a short list of what it adds to the screens, and its
// rules, which are large and load when they are first needed.
import { type QueryFunctionContext, useQuery } from '@tanstack/react-query';
import { createContext, use, useEffect, useMemo, useState } from 'react';
import {
  adoptSystems,
  isLoaded,
  loadSystems,
  systemsWithIds,
} from '#shared/rules/loadedSystems.ts';
import type { RuleSystem } from '#shared/rules/system.ts';
import type { SystemView } from './feature.ts';
import type { Vocabulary } from '#shared/rules/vocabulary.ts';
import { readFor, useRead } from './reads.ts';
import { Signal, useSignal } from './signal.ts';
import { complain } from './writes.ts';

/** The views of all the rule systems. `main.tsx` provides the list, and it never changes. */
export const AllSystemViews = createContext<SystemView[]>([]);

const ruleLoads = new Signal(0);

const NONE: string[] = [];

/** The ids of the rule systems that are on. */
export function useSystemIds(): string[] {
  return useRead('system.list', {}).data ?? NONE;
}

export function useVocabulary(): Vocabulary {
  return useRead('system.vocabulary', {}).data ?? {};
}

/** The views of the systems that are on. */
export function useSystemViews(): SystemView[] {
  const [ids, views] = [useSystemIds(), use(AllSystemViews)];
  return useMemo(() => views.filter(({ system }) => ids.includes(system)), [ids, views]);
}

/** The JSON of the definitions that are in hand, for a worker to adopt too. */
export let ownDefinitions: string[] = [];

/** Most campaigns have no system of their own, and never load the compiler. */
async function adoptOwnSystems({ queryKey, signal }: QueryFunctionContext): Promise<string[]> {
  const definitions = (await readFor(queryKey, 'ownSystem.list', {})).map((one) =>
    JSON.stringify(one),
  );
  const compiler = definitions.length > 0 && (await import('#shared/ownSystems/adopt.ts'));
  signal.throwIfAborted();
  if (compiler) compiler.adoptDefinitions(definitions);
  else adoptSystems([]);
  return (ownDefinitions = definitions);
}

/** The rules of these systems, or else of those that are on. Undefined until they have first loaded. */
export function useSystems(wanted?: string[]): RuleSystem[] | undefined {
  const on = useSystemIds();
  const ids = wanted ?? on;
  useSignal(ruleLoads);
  useQuery({ queryKey: ['ownSystems'], queryFn: adoptOwnSystems, notifyOnChangeProps: ['data'] });
  const ready = ids.every(isLoaded);
  useEffect(() => {
    if (!ready) loadSystems(ids).then(() => ruleLoads.set(ruleLoads.get() + 1), complain);
  }, [ids, ready]);
  // While a system that was just switched on loads, a screen keeps the others, and what is typed in it.
  const [lastLoaded, setLastLoaded] = useState<string[]>();
  if (ready && !wanted && lastLoaded !== on) setLastLoaded(on);
  const shown = ready ? ids : lastLoaded;
  return shown && systemsWithIds(shown);
}
