// Saved views and live lists name a field as formulas do, so they are rewritten when it is renamed.
import { findQueries } from '#shared/markdown/queries.ts';
import { replaceSpans } from '#shared/markdown/spans.ts';
import { type Definition, fieldsIn, nameOf } from '#shared/ownSystems/definition.ts';
import type { Store } from '#electron/core/file/store.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import { renameColumns } from '#electron/features/lists/index.ts';

/** `sheet` and the steps after it, as in `sheet.tide.grit` or `sheet["grit"]`. */
const REACH = /(?<![\p{L}\p{N}_])sheet(?:\.[\p{L}\p{N}_-]+|\["[^"]+"\])+/gu;
const STEP = /(?<=\.)[\p{L}\p{N}_-]+|(?<=\[")[^"]+/gu;

function renamesOf(before: Definition, after: Definition): Map<string, string> {
  const pairs = after.sheets.flatMap((sheet) => {
    const earlier = before.sheets.find(({ id }) => id === sheet.id);
    const names = new Map(earlier && fieldsIn(earlier).map((field) => [field.id, nameOf(field)]));
    return fieldsIn(sheet).map(
      (field) => [names.get(field.id) ?? nameOf(field), nameOf(field)] as const,
    );
  });
  return new Map(pairs.filter(([from, to]) => from !== to));
}

/** `isShared` says whether another system has a name too, and so may be the one that `sheet.name` means. */
function renameInQueries(
  text: string,
  system: string,
  renames: Map<string, string>,
  isShared: (name: string) => boolean,
): string {
  const follow = (reach: string): string => {
    const steps = [...reach.matchAll(STEP)];
    const namesSystem = steps[0]?.[0] === system && steps.length > 1;
    const step = steps.slice(Number(namesSystem)).find(([name]) => name !== 'maximum');
    const renamed = step && (namesSystem || !isShared(step[0])) && renames.get(step[0]);
    return renamed
      ? reach.slice(0, step.index) + renamed + reach.slice(step.index + step[0].length)
      : reach;
  };
  return replaceSpans(text, findQueries(text), ({ from, to }) =>
    text.slice(from, to).replace(REACH, follow),
  );
}

export function followRenames(store: Store, before: Definition, after: Definition): void {
  const [renames, { id: system }] = [renamesOf(before, after), after];
  if (renames.size === 0) return;
  const keys = [`${system}.`, `${system}.maximum.`].flatMap((start) =>
    [...renames].map(([from, to]) => [start + from, start + to] as const),
  );
  renameColumns(store, new Map(keys));

  const othersKeys = new Set(
    systemsOn(store)
      .filter(({ id }) => id !== system)
      .flatMap(({ sheets }) => Object.values(sheets).flatMap(({ columns = [] }) => columns))
      .map(({ key }) => key),
  );
  for (const { table, column } of store.tables.markdown) {
    const rows = store.rows<{ place: number; text: string }>(
      `SELECT rowid AS place, ${column} AS text FROM ${table} WHERE instr(${column}, 'sheet')`,
    );
    for (const { place, text } of rows) {
      const followed = renameInQueries(text, system, renames, (name) => othersKeys.has(name));
      if (followed !== text)
        store.run(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`, followed, place);
    }
  }
}
