import { Signal } from '#renderer/core/signal.ts';

export interface DeedRequest {
  deed: string;
  actorId: number;
  given: Record<string, unknown>;
}

export const requestedDeed = new Signal<DeedRequest | null>(null);

/** Opens a deed's dialog, with some of its questions already answered. */
export function openDeed(deed: string, actorId: number, given: DeedRequest['given'] = {}): void {
  requestedDeed.set({ deed, actorId, given });
}
