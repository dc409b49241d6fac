import { createContext, use, useMemo } from 'react';
import { isBuiltIn } from '#shared/rules/loadedSystems.ts';
import type { Feature, Screen } from './feature.ts';
import { useSystemIds, useSystemViews } from './systems.ts';

/** The app's own features. `main.tsx` provides the list, and it never changes. */
export const AllFeatures = createContext<Feature[]>([]);

/** The app's own features, then the views of the rule systems that are on. */
function useFeatures(): Feature[] {
  const [own, views] = [use(AllFeatures), useSystemViews()];
  return useMemo(() => [...own, ...views], [own, views]);
}

type Slots = {
  [
    Name in keyof Feature as Feature[Name] extends unknown[] | undefined ? Name : never
  ]-?: Feature[Name];
};

/** All that the features put in one slot, in the order of the registry. */
export function slotOf<Name extends keyof Slots>(features: Feature[], name: Name): Slots[Name] {
  return features.flatMap((feature): unknown[] => feature[name] ?? []) as Slots[Name];
}

export function useSlot<Name extends keyof Slots>(name: Name): Slots[Name] {
  const features = useFeatures();
  return useMemo(() => slotOf(features, name), [features, name]);
}

export function useScreens(): Screen[] {
  const ids = useSystemIds();
  const has = { any: ids.length > 0, builtIn: ids.some(isBuiltIn) };
  return useSlot('screens').filter(({ needsRules }) => !needsRules || has[needsRules]);
}
