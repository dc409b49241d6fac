import type { Arrangement } from '#shared/contract/app.ts';
import { ask } from '#renderer/core/connection.ts';
import { Signal } from '#renderer/core/signal.ts';
import { complain } from '#renderer/core/writes.ts';

export const arrangement = new Signal<Arrangement>({});

/** Changes how the sidebar and the tabs stand, which the host remembers for this campaign's next start. */
export function keepArrangement(changes: Arrangement): void {
  arrangement.set({ ...arrangement.get(), ...changes });
  ask('app.keepArrangement', changes).catch(complain);
}
