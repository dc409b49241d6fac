import { randomInt } from 'es-toolkit';
import { navigate } from 'wouter/use-hash-location';
import { OPEN_PLAYER_SCREEN } from '#shared/contract/messages.ts';
import { send } from '#renderer/core/connection.ts';
import { Signal } from '#renderer/core/signal.ts';
import { act, complain } from '#renderer/core/writes.ts';

export const PLAY_PATH = '/game';

/** The member of the cast whose stat block is open. */
export const openMemberId = new Signal<number | null>(null);
/** Set until the quick note's box has taken the focus. */
export const wantsQuickNote = new Signal(false);

export async function openPlayerScreen(): Promise<void> {
  const reply = await send({ command: OPEN_PLAYER_SCREEN, input: {} });
  if (!reply.ok) complain(reply.error.message);
  // Without an opener, the new page has no way back into this one.
  else if (typeof reply.value === 'string')
    window.open(reply.value, '_blank', 'popup,noopener,noreferrer,width=960,height=540');
}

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

export const clearScreen = (): unknown => act('screen.clear', {});
