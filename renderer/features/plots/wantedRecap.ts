import { campaignSignal } from '#renderer/core/signal.ts';

/** The game session whose recap is to be brought into view, until it is on screen. */
export const wantedRecap = campaignSignal<number | null>(null);
