import { useMemo } from 'react';
import type { z } from 'zod';
import type { Entry } from '#shared/model/entry.ts';
import { patchAt, valueAt } from '#shared/model/patch.ts';
import { type Binding, bindSheet } from '#renderer/core/bindings.ts';
import { act } from '#renderer/core/writes.ts';
import { schemaAt } from './schemas.ts';

export interface SheetEditor<Data> {
  data: Data;
  schema: z.core.$ZodType;
  /** For a control that edits the value at a path. */
  bind<Value>(...path: string[]): Binding<Value>;
  /** For a click that sets it; undefined removes it. */
  set(path: string[], value: unknown): Promise<unknown>;
}

export function useSheet<Data>(
  entry: Pick<Entry, 'id' | 'sheets'>,
  system: string,
  schema: z.ZodType<Data>,
): SheetEditor<Data> {
  const { id } = entry;
  const stored = entry.sheets[system];
  return useMemo(() => {
    const data = (stored as Data | undefined) ?? schema.parse({});
    return {
      data,
      schema,
      bind: (...path) => bindSheet(id, system, data, path),
      set: (path, value) => act('sheet.update', { ids: [id], system, patch: patchAt(path, value) }),
    };
  }, [id, system, schema, stored]);
}

/** An editor of one part of a sheet, such as a row of a list. */
export function partOf<Part>(sheet: SheetEditor<unknown>, ...path: string[]): SheetEditor<Part> {
  return {
    data: valueAt(sheet.data, path) as Part,
    schema: schemaAt(sheet.schema, path),
    bind: (...inner) => sheet.bind(...path, ...inner),
    set: (inner, value) => sheet.set([...path, ...inner], value),
  };
}
