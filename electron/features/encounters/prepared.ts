import { isPlainObject } from 'es-toolkit';
import type { z } from 'zod';
import { type Patch, valueAt } from '#shared/model/patch.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { Store } from '#electron/core/file/store.ts';

/**
 * A copy's sheet before the start: its template's, with what was typed over it. A change to a skill
 * or the like that the template has since lost is `unused`, or the encounter would no longer open.
 */
export function preparedSheet<Sheet>(
  store: Store,
  schema: z.ZodType<Sheet>,
  template: unknown,
  patch: Patch,
): { sheet: Sheet; unused: string[] } {
  const patched = store.patched(JSON.stringify(template), patch);
  const result = schema.safeParse(patched);
  if (result.success) return { sheet: result.data, unused: [] };
  const incomplete = result.error.issues
    .map(({ path }) => path.map(String))
    .filter((path) => path.length > 1 && valueAt(patched, path) === undefined)
    .map((path) => path.slice(0, -1));
  const unused = incomplete.filter((path) => {
    const holder = valueAt(patched, path.slice(0, -1));
    return isPlainObject(holder) && Reflect.deleteProperty(holder, path.at(-1) ?? '');
  });
  return { sheet: parseOrRefuse(schema, patched), unused: unused.map((path) => path.join('.')) };
}
