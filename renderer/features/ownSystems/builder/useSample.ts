import { set, unset } from 'es-toolkit/compat';
import { useState } from 'react';
import { valueAt } from '#shared/model/patch.ts';
import type { Layout } from '#shared/ownSystems/rulebook.ts';
import { type OwnSheet, ownSheet } from '#shared/ownSystems/sheetData.ts';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';

/** A sheet that is stored nowhere. Until it is changed, each of its lists has one row. */
export function useSample({
  id,
  fields,
}: Layout): SheetEditor<OwnSheet> & { replace(data?: OwnSheet): void } {
  const [changed, replace] = useState<OwnSheet>();
  const data = structuredClone(changed ?? ownSheet.parse({ sheet: id }));
  for (const field of fields) {
    const [first] = field.type === 'list' ? field.columns : [];
    if (first && !data.lists[field.id])
      set(data.lists, [field.id, 'example'], {
        order: 1,
        ...(first.type === 'text' && { [first.id]: 'Example' }),
      });
  }
  async function change(path: string[], value: unknown): Promise<void> {
    const next = structuredClone(data);
    if (value === undefined) unset(next, path);
    else set(next, path, value);
    replace(next);
  }
  return {
    data,
    schema: ownSheet,
    replace,
    set: change,
    bind: <Value>(...path: string[]) => ({
      key: JSON.stringify(['sample', id, ...path]),
      value: valueAt(data, path) as Value,
      save: (value: Value) => change(path, value),
    }),
  };
}
