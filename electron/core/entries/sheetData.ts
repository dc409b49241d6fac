import { z } from 'zod';
import { modesOf } from '#shared/rules/encounter/modes.ts';
import { ownSheet, renumberLinks } from '#shared/ownSystems/sheetData.ts';
import { isBuiltIn, sheetType } from '#shared/rules/loadedSystems.ts';
import type { Subject } from '#shared/model/kinds.ts';
import { weakMemoize } from '#shared/weakMemoize.ts';

/** For the schema of a sheet that is being written. Compiled, it checks four times as fast. */
export const compiled = weakMemoize((schema: z.ZodType): z.ZodType => z.compile(schema));

const anySheet = z.looseObject({});

export function sheetSchema(system: string, subject: Subject | undefined): z.ZodType {
  // An encounter mode may keep a sheet that no rule system owns.
  const ofMode = modesOf([]).find((mode) => mode.system === system)?.schemas.sheet;
  // A system of the user's own may arrive with its sheets, or after them.
  const unknown = isBuiltIn(system) ? anySheet : ownSheet;
  return compiled(sheetType(system, subject)?.schema ?? ofMode ?? unknown);
}

/** Replaces the entry ids in a whole sheet, which only its rule system can find. */
export function renumberSheet(
  stored: unknown,
  system: string,
  subject: Subject | undefined,
  newId: (id: number) => number | undefined,
): unknown {
  if (isBuiltIn(system)) sheetType(system, subject)?.renumber?.(stored, (old) => newId(old));
  else renumberLinks(stored as object, (old) => newId(old));
  return stored;
}
