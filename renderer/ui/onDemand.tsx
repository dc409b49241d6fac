import { once } from 'es-toolkit';
import { type ComponentType, type FunctionComponent, useEffect } from 'react';
import { Signal, usePartOf, useSignal } from '#renderer/core/signal.ts';
import { complain } from '#renderer/core/writes.ts';

/** For each stand-in whose code has not arrived yet, what loads it. */
const waiting = new Map<unknown, () => void>();
const arrivals = new Signal(0);

/** Starts to load those of the components that are `onDemand`. */
export function loadAhead(components: unknown[]): void {
  for (const component of components) waiting.get(component)?.();
}

/** Loads those of the components that are `onDemand`, and says whether all can be drawn now. */
export function useLoaded(components: unknown[]): boolean {
  useEffect(() => loadAhead(components));
  return usePartOf(arrivals, () => !components.some((component) => waiting.has(component)));
}

/**
 * A component whose code loads when it is first shown. React's `lazy` would hold it back for 300 ms
 * to avoid flicker, which is longer than loading from disk takes.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = new Signal<{ Loaded?: ComponentType<Props> }>({});
  const start = once(() => {
    void load()
      .then((Loaded) => loaded.set({ Loaded }), complain)
      .then(() => {
        waiting.delete(OnDemand);
        arrivals.set(arrivals.get() + 1);
      });
  });
  const OnDemand: FunctionComponent<Props> = (props) => {
    const { Loaded } = useSignal(loaded);
    useEffect(start, []);
    return Loaded && <Loaded {...props} />;
  };
  waiting.set(OnDemand, start);
  return OnDemand;
}
