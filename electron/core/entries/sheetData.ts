import { z } from 'zod';
import { modesOf } from '#shared/rules/encounter/modes.ts';
import { sheetType } from '#shared/rules/loadedSystems.ts';
import type { Subject } from '#shared/model/kinds.ts';

export function sheetSchema(system: string, subject: Subject | undefined): z.ZodType {
  // An encounter mode may keep a sheet that no rule system owns.
  const ofMode = modesOf([]).find((mode) => mode.system === system)?.schemas.sheet;
  return sheetType(system, subject)?.schema ?? ofMode ?? z.looseObject({});
}

/** Replaces the entry ids in a sheet, which only its rule system can find. */
export function renumberSheet(
  stored: unknown,
  system: string,
  subject: Subject | undefined,
  newId: (id: number) => number | undefined,
): unknown {
  const type = sheetType(system, subject);
  if (!type?.renumber) return stored;
  const data = type.schema.parse(stored);
  type.renumber(data, (old) => newId(old));
  return data;
}
