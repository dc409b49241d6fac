import { randomInt } from 'es-toolkit';
import { navigate } from 'wouter/use-hash-location';
import { campaignSignal, Signal } from '#renderer/core/signal.ts';
import { act } from '#renderer/core/writes.ts';

export const PLAY_PATH = '/game';

/** The entry that is open in the middle of the play screen. */
export const openId = campaignSignal<number | null>(null);
/** The encounter that is open there. Without one, the screen shows the one that is running. */
export const fightId = campaignSignal<number | null>(null);
/** Set until the box has taken the focus. */
export const wantsBox = new Signal(false);

export function goToPlayScreen(): void {
  if (location.hash !== `#${PLAY_PATH}`) navigate(PLAY_PATH);
}

export async function openOnTable(id: number): Promise<void> {
  const entry = await act('entry.get', { id });
  if (!entry) return;
  openId.set(entry.kind === 'encounter' ? null : id);
  if (entry.kind === 'encounter') fightId.set(id);
  goToPlayScreen();
}

export async function improvise(): Promise<void> {
  const id = await act('stage.improvise', { seed: randomInt(1_000_000_000) });
  if (id) await openOnTable(id);
}

export async function improviseFight(foeId?: number): Promise<void> {
  const id = await act('stage.improviseFight', { foeId });
  if (id) await openOnTable(id);
}

export function startQuickNote(): void {
  wantsBox.set(true);
  goToPlayScreen();
}
