import { type ComponentType, type ReactNode, useEffect } from 'react';
import { Signal, useSignal } from '#renderer/core/signal.ts';
import { complain } from '#renderer/core/writes.ts';

/**
 * A component whose code loads when it is first shown. React's `lazy` would hold it back for 300 ms
 * to avoid flicker, which is longer than loading from disk takes.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const loaded = new Signal<{ Loaded?: ComponentType<Props> }>({});
  return function OnDemand(props: Props): ReactNode {
    const { Loaded } = useSignal(loaded);
    useEffect(() => {
      if (!Loaded) load().then((component) => loaded.set({ Loaded: component }), complain);
    }, [Loaded]);
    return Loaded && <Loaded {...props} />;
  };
}
