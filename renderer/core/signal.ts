import { useSyncExternalStore } from 'react';

/** A value outside React that components can follow. */
export class Signal<Value> {
  #value: Value;
  readonly #listeners = new Set<() => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  readonly get = (): Value => this.#value;

  set(value: Value): void {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}

const resets: (() => void)[] = [];

/** For what holds in one campaign only, such as an id. It starts afresh when that closes. */
export function campaignSignal<Value>(first: Value): Signal<Value> {
  const signal = new Signal(first);
  resets.push(() => signal.set(first));
  return signal;
}

export function resetCampaignSignals(): void {
  for (const reset of resets) reset();
}

/** Draws again only when what is picked changes. `pick` must not make a new object. */
export function usePartOf<Value, Part>(signal: Signal<Value>, pick: (value: Value) => Part): Part {
  return useSyncExternalStore(signal.subscribe, () => pick(signal.get()));
}

export function useSignal<Value>(signal: Signal<Value>): Value {
  return useSyncExternalStore(signal.subscribe, signal.get);
}
