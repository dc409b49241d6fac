import { randomInt } from 'es-toolkit';
import { navigate } from 'wouter/use-hash-location';
import { Signal } from '#renderer/core/signal.ts';
import { act } from '#renderer/core/writes.ts';

export const PLAY_PATH = '/game';

/** The member of the cast whose stat block is open. */
export const openMemberId = new Signal<number | null>(null);
/** Set until the quick note's box has taken the focus. */
export const wantsQuickNote = new Signal(false);

export function goToPlayScreen(): void {
  if (location.hash !== `#${PLAY_PATH}`) navigate(PLAY_PATH);
}

export async function improvise(): Promise<void> {
  const id = await act('stage.improvise', { seed: randomInt(1_000_000_000) });
  if (!id) return;
  openMemberId.set(id);
  goToPlayScreen();
}

export function startQuickNote(): void {
  wantsQuickNote.set(true);
  goToPlayScreen();
}
