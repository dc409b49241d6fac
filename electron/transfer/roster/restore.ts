// A row that another campaign exported becomes the character it was, with the edits made to its cells.
import { sortBy } from 'es-toolkit';
import type { Patch } from '#shared/model/patch.ts';
import { sheetType } from '#shared/rules/loadedSystems.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { shifted } from '../batch/present.ts';
import { renumberSheet } from '#electron/core/entries/sheetData.ts';
import { tried } from '../reading.ts';
import type { RosterRow } from './columns.ts';
import { type Editing, sheetPatch } from './edits.ts';
import type { Rest } from './rest.ts';
import type { RowHead } from './rows.ts';
import { asRead } from './table.ts';

export function restoredFields({ fields = [] }: RosterRow, rest: Rest): RosterRow['fields'] {
  const left = Map.groupBy(fields.toReversed(), ({ name }) => name);
  const listed = (rest.fields ?? []).flatMap(({ name, revealed, empty }) => {
    const field = left.get(name)?.pop() ?? (empty ? { name, value: '' } : undefined);
    return field ? { ...field, visibility: revealed ? ('players' as const) : undefined } : [];
  });
  return [...listed, ...sortBy([...left.values()].flat(), [(field) => fields.indexOf(field)])];
}

/** Undefined if the exported sheet is damaged, or cannot take the edits. */
function restoredSheet(
  { task: { store }, columns, roster }: Editing,
  cells: string[],
  system: string,
  exported: unknown,
): unknown {
  const schema = sheetType(system, 'character')?.schema;
  const base = schema?.safeParse(shifted(schema, exported, campaignNow(store))).data;
  if (!schema || !base) return undefined;
  let sheet = renumberSheet(base, system, 'character', () => undefined);
  for (const { header, system: owner, writeSheet } of columns.all) {
    if (owner !== system || !roster.labels.includes(header)) continue;
    const [before, after] = [
      asRead(writeSheet?.(base)),
      cells[roster.labels.indexOf(header)] ?? '',
    ];
    if (before === after) continue;
    const read = (cell: string): Patch => roster.read([[header, cell]]).sheets?.[system] ?? {};
    sheet = store.patched(JSON.stringify(sheet), sheetPatch(sheet, read(before), read(after)));
  }
  return schema.safeParse(sheet).data;
}

/** By rule system. Where one fails, the cells alone make the sheet. */
export function restoredSheets(editing: Editing, head: RowHead, rest: Rest): Map<string, unknown> {
  const sheets = new Map<string, unknown>();
  for (const [system, exported] of Object.entries(rest.sheets ?? {})) {
    const [, sheet] = tried(() =>
      restoredSheet(editing, editing.roster.cells(head), system, exported),
    );
    if (sheet) sheets.set(system, sheet);
    else
      editing.task.report.list(
        'Only what the columns show is taken, since the rest of the sheet does not fit it, of',
        head.name,
      );
  }
  return sheets;
}
