import { z } from 'zod';
import { nothing, reads, writes } from '#shared/contract/command.ts';
import type { Definition } from '#shared/ownSystems/definition.ts';
import type { Mistake } from '#shared/ownSystems/mistakes.ts';
import { starterId } from '#shared/ownSystems/starters/id.ts';
import { step } from '#shared/ownSystems/steps.ts';
import type { KnownEntry } from '#shared/rules/statBlock.ts';
import { rowId } from '#shared/values.ts';

const id = z.string();
const definition = z.record(z.string(), z.unknown());

interface Nearby {
  level: number | null;
  realm?: KnownEntry;
  /** By holder: the entry itself, and each item within it. */
  held: Record<number, KnownEntry[]>;
}

export const ownSystemCommands = {
  'ownSystem.list': reads<Definition[]>()(nothing),
  /** Adds a copy of a system that comes with Arbiter, or else an empty one, and gives its id. */
  'ownSystem.start': writes<string>()(() =>
    z.strictObject({
      from: starterId.optional(),
      name: z.string().optional(),
    }),
  ),
  /** Changes parts of a definition, and leaves the rest as it is stored. */
  'ownSystem.edit': writes()(() => z.strictObject({ id, steps: z.array(step).min(1).max(2000) })),
  /**
   * Adds or replaces the system with the definition's id. It is saved with its mistakes, which are
   * given back. With `base`, it is refused if that is no longer what is stored.
   */
  'ownSystem.save': writes<Mistake[]>()(() =>
    z.strictObject({ definition, base: definition.optional() }),
  ),
  /** Changes what formulas call a field, or a column of a list. The three are given by their ids. */
  'ownSystem.rename': writes()(() =>
    z.strictObject({ id, sheet: id, field: id, column: id.optional(), name: z.string() }),
  ),
  /** Its sheets are kept, and show again when a system with that id is back. */
  'ownSystem.remove': writes()(() => z.strictObject({ id })),
  /** Gives these entries one of its sheets. Those that have another keep all their values. */
  'ownSystem.giveSheet': writes()(() =>
    z.strictObject({ id, sheet: id, ids: z.array(rowId).min(1) }),
  ),
  /** What an entry's formulas read besides its sheet, so that a screen can work them out. */
  'ownSystem.surroundings': reads<Nearby>()(() => z.strictObject({ id, entryId: rowId })),
  /** The text of its file. */
  'ownSystem.export': reads<string>()(() => z.strictObject({ id })),
  /** Takes the text of a file, and gives the system's id. */
  'ownSystem.load': writes<string>()(() =>
    z.strictObject({ text: z.string(), replace: z.boolean().optional() }),
  ),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    ownSystems: typeof ownSystemCommands;
  }
}
