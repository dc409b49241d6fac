import { type ComponentType, type FunctionComponent, type ReactNode, useEffect } from 'react';
import { Signal, useSignal } from '../core/signal.ts';
import { complain } from '../core/writes.ts';

type Load<Props> = () => Promise<ComponentType<Props>>;

/** Long enough for the first screen to have its answers. */
const AFTER_START_MS = 150;
const waiting: (() => Promise<void>)[] = [];

/** React's `lazy` would hold a component back for 300 ms, which is longer than loading from disk takes. */
function deferred<Props extends object>(
  load: Load<Props>,
): [FunctionComponent<Props>, () => Promise<void>] {
  const loaded = new Signal<{ Loaded?: ComponentType<Props> }>({});
  const fetch = (): Promise<void> => load().then((Loaded) => loaded.set({ Loaded }));
  function OnDemand(props: Props): ReactNode {
    const { Loaded } = useSignal(loaded);
    useEffect(() => {
      if (!Loaded) fetch().catch(complain);
    }, [Loaded]);
    return Loaded && <Loaded {...props} />;
  }
  return [OnDemand, fetch];
}

/** A component whose code loads when it is first shown. */
export function onDemand<Props extends object>(load: Load<Props>): FunctionComponent<Props> {
  return deferred(load)[0];
}

/** The same for one in everyday use: it stays out of the app's start, and loads just after it. */
export function afterStart<Props extends object>(load: Load<Props>): FunctionComponent<Props> {
  const [Component, fetch] = deferred(load);
  waiting.push(fetch);
  return Component;
}

export function useLoadingAfterStart(): void {
  useEffect(() => {
    // One that fails here says so when it is shown.
    const loadAll = (): void => void Promise.allSettled(waiting.splice(0).map((fetch) => fetch()));
    const timer = setTimeout(loadAll, AFTER_START_MS);
    return () => clearTimeout(timer);
  }, []);
}
