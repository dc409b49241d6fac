import type { Entry } from '#shared/model/entry.ts';
import { isVital, type Roll, rollsIn } from '#shared/rules/statBlock.ts';
import { holdsIn } from '#shared/rules/system.ts';
import { readEntry } from '#electron/core/entries/read.ts';
import { type ActiveSheet, activeSheets } from '#electron/core/entries/sheets.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Handlers } from '#electron/core/handler.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import { prepareDeed } from '#electron/features/deeds/index.ts';
import { StoredWorld } from '#electron/features/world/index.ts';
import { sectionsOf } from '#electron/core/reader/statBlock.ts';
import { isWrittenOut } from '#electron/features/print/index.ts';

/** A realm needs no sheet of its own: the systems that hold there are enough. */
function sheetsShown(store: Store, entry: Entry): ActiveSheet[] {
  if (entry.kind !== 'realm') return activeSheets(store, entry);
  return systemsOn(store).flatMap((system) => {
    const [type, data = {}] = [system.sheets.realm, entry.sheets[system.id]];
    return type && holdsIn(entry.details, system.id) ? { system, type, data } : [];
  });
}

/** Whatever stands in the deed's way, or departs from the book, is for its dialog to say. */
function plan(store: Store, world: StoredWorld, actorId: number, roll: Roll): Partial<Roll> {
  const given = { ...roll.given, ...roll.assuming };
  const { form } = prepareDeed(store, world, { actorId, ...roll, given });
  return {
    chance: form.figures.find(({ probability }) => probability !== undefined),
    obstacle: form.obstacle,
    asks: roll.asks || form.obstacle !== undefined || form.warnings.length > 0,
  };
}

export const statBlockHandlers: Handlers<'statBlock.'> = {
  'statBlock.list'(context, { id, vitals }) {
    const { store, reader } = context;
    const entry = readEntry(store, id);
    const world = new StoredWorld(context);
    return sheetsShown(store, entry).map((sheet) => {
      const sections = sectionsOf(reader, entry, sheet, {
        level: entry.trashed ? null : world.level(id),
        compact: true,
        nameOf: ({ name }) => name,
      }).filter((section) => !vitals || isVital(section));
      // Nothing in the trash can act.
      for (const roll of entry.trashed ? [] : sections.flatMap(rollsIn))
        Object.assign(roll, plan(store, world, id, roll));
      const { id: system, name } = sheet.system;
      const realm = world.find(entry.realm?.id);
      const strangerIn = holdsIn(realm?.details, system) ? undefined : realm?.name;
      const isWritten = !vitals && isWrittenOut(reader, entry, system, sections);
      return { system, name, sections, strangerIn, isWritten };
    });
  },
};
