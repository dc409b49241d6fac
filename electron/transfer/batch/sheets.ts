// The ids that only rules know of: in a sheet, and in a combatant once its fight has started.
import { KINDS, type Subject } from '#shared/model/kinds.ts';
import type { EncounterMode } from '#shared/rules/encounter/mode.ts';
import { sheetType } from '#shared/rules/registry.ts';
import type { Live } from '#electron/features/encounters/read.ts';

type NewId = (id: number) => number | undefined;

export function renumberSheet(
  stored: unknown,
  system: string,
  subject: Subject | undefined,
  newId: NewId,
): unknown {
  const type = sheetType(system, subject);
  if (!type?.renumber) return stored;
  const data = type.schema.parse(stored);
  type.renumber(data, (id) => newId(id));
  return data;
}

/** A belonging that did not come along is dropped, since its old id may mean another entry here. */
export function renumberLive(live: Live, mode: EncounterMode, newId: NewId): void {
  if (live.own) mode.renumber?.(live.own, (id) => newId(id));
  live.sheet &&= renumberSheet(live.sheet, mode.system, 'character', newId);
  live.belongings &&= live.belongings.flatMap((thing) => {
    const id = newId(thing.id);
    if (!id) return [];
    const sheet = renumberSheet(thing.sheet, mode.system, KINDS[thing.kind].subject, newId);
    return { ...thing, id, sheet };
  });
}
