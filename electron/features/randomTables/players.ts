import type { PlayerRoll } from '#shared/features/play/commands.ts';
import { loggedRolls } from '#electron/features/dice/handlers.ts';
import type { Store } from '#electron/core/file/store.ts';

/** Only the outcomes: who rolled, the formula and the target can hold a hidden name or its numbers. */
export function lastOpenRoll(store: Store): PlayerRoll[] | null {
  const [roll] = loggedRolls(store, 'WHERE NOT hidden ORDER BY id DESC LIMIT 1');
  return roll?.results.map(({ total, verdict }) => ({ total, success: verdict?.success })) ?? null;
}
