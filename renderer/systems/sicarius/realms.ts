import type { Realm } from '#shared/model/entry.ts';
import { SICARIUS } from '#shared/rules/systems/sicarius/play/actor.ts';
import { holdsIn } from '#shared/rules/system.ts';
import { useRealms } from '#renderer/core/reads.ts';
import { formatLevel } from '#shared/model/levelScale.ts';
import type { Choice } from '#shared/rules/form/field.ts';

/** A realm where Sicarius does not hold has no chances, steps or place on its map. */
export const holdsSicarius = ({ details }: Realm): boolean => holdsIn(details, SICARIUS);

export function useSicariusRealms(): Realm[] {
  return useRealms().filter(holdsSicarius);
}

export const realmOptions = (realms: Realm[]): Choice[] =>
  realms.map(({ id, name, level }) => ({
    value: String(id),
    label: `${name} (${formatLevel(level)})`,
  }));
