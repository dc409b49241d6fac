import type { Realm } from '#shared/model/entry.ts';
import { SICARIUS } from '#shared/rules/systems/sicarius/play/actor.ts';
import { holdsIn } from '#shared/rules/system.ts';
import { useRealms } from '#renderer/core/reads.ts';

/** The realms where Sicarius holds. The others have no chances, steps or place on its map. */
export function useSicariusRealms(): Realm[] {
  return useRealms().filter(({ details }) => holdsIn(details, SICARIUS));
}
