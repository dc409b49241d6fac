import { type ComponentType, type ReactNode, useEffect } from 'react';
import { Signal, useSignal } from '../core/signal.ts';
import { complain } from '../core/writes.ts';

type Everyday = typeof import('../everyday.ts');

/** Long enough for the first screen to have its answers. */
const DELAY_MS = 150;

const everyday = new Signal<Everyday | undefined>(undefined);
const load = (): void =>
  void import('../everyday.ts').then((loaded) => everyday.set(loaded), complain);

/** Stands in for a component of `everyday.ts`, which loads just after the first screen, or when shown. */
export function afterStart<Name extends keyof Everyday>(name: Name): Everyday[Name] {
  function AfterStart(props: object): ReactNode {
    const Loaded = useSignal(everyday)?.[name] as ComponentType | undefined;
    useEffect(() => {
      if (!Loaded) load();
    }, [Loaded]);
    return Loaded && <Loaded {...props} />;
  }
  return AfterStart as Everyday[Name];
}

export function useLoadingAfterStart(): void {
  useEffect(() => {
    const timer = setTimeout(load, DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
}
