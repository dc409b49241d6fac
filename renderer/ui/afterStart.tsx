import { once } from 'es-toolkit';
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { Signal, useSignal } from '#renderer/core/signal.ts';
import { complain } from '#renderer/core/writes.ts';

type Everyday = typeof import('#renderer/everyday.ts');

const everyday = new Signal<Everyday | undefined>(undefined);

export const loadEveryday = (): void =>
  void import('#renderer/everyday.ts').then((loaded) => everyday.set(loaded), complain);

const loadOnceDrawn = once(() => requestAnimationFrame(() => setTimeout(loadEveryday)));

/** Stands in for a component of `everyday.ts`, which loads once the first screen is drawn. */
export function afterStart<Name extends keyof Everyday>(name: Name): Everyday[Name] {
  function AfterStart(props: object): ReactNode {
    const Loaded = useSignal(everyday)?.[name] as ComponentType | undefined;
    useEffect(() => {
      if (!Loaded) loadOnceDrawn();
    }, [Loaded]);
    return Loaded && <Loaded {...props} />;
  }
  return AfterStart as Everyday[Name];
}
