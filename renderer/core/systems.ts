// A rule system comes in two parts, each loaded when first needed: its rules, which are large, and its
// view, which lists what it adds to the screens.
import { useEffect, useMemo } from 'react';
import { isLoaded, loadSystems, systemsWithIds } from '#shared/rules/loadedSystems.ts';
import type { RuleSystem } from '#shared/rules/system.ts';
import type { SystemView } from './feature.ts';
import type { Vocabulary } from '#shared/rules/vocabulary.ts';
import { useRead } from './reads.ts';
import { Signal, useSignal } from './signal.ts';
import { complain } from './writes.ts';

/** By the id of the rule system. */
export type OfferedViews = Record<string, () => Promise<SystemView>>;

let offered: OfferedViews = {};
const views = new Signal<Record<string, SystemView>>({});
const ruleLoads = new Signal(0);

const NONE: string[] = [];

/** The ids of the rule systems that are on. */
export function useSystemIds(): string[] {
  return useRead('system.list', {}).data ?? NONE;
}

export function useVocabulary(): Vocabulary {
  return useRead('system.vocabulary', {}).data ?? {};
}

export function offerViews(registry: OfferedViews): void {
  offered = registry;
}

export async function loadViews(ids: string[]): Promise<void> {
  await Promise.all(
    ids.map(async (id) => {
      const view = await offered[id]?.();
      if (view && !views.get()[id]) views.set({ ...views.get(), [id]: view });
    }),
  );
}

/** Of the systems that are on. One that was just switched on joins when it has loaded. */
export function useSystemViews(): SystemView[] {
  const [ids, loaded] = [useSystemIds(), useSignal(views)];
  useEffect(() => void loadViews(ids).catch(complain), [ids]);
  return useMemo(() => ids.flatMap((id) => loaded[id] ?? []), [ids, loaded]);
}

/** The rules of these systems, or else of those that are on. Undefined until all have loaded. */
export function useSystems(wanted?: string[]): RuleSystem[] | undefined {
  const on = useSystemIds();
  const ids = wanted ?? on;
  useSignal(ruleLoads);
  const ready = ids.every(isLoaded);
  useEffect(() => {
    if (!ready) loadSystems(ids).then(() => ruleLoads.set(ruleLoads.get() + 1), complain);
  }, [ids, ready]);
  return ready ? systemsWithIds(ids) : undefined;
}
