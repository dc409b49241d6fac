import { IMPORT_LIMITS } from '#shared/features/transfer/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import type { Reading, ImportTask } from '../reading.ts';
import { ROSTER_FILE } from '../source/names.ts';
import { NAME, type RosterColumns, rosterColumns } from './columns.ts';
import { rosterBatch } from './batch.ts';
import { chooseColumns, columnMapping } from './mapping.ts';
import { creatureColumn, holdsCreatures, readCreatures } from './creatures.ts';
import { readRows } from './rows.ts';
import { readTable } from './table.ts';

async function* rosterText(task: ImportTask, columns: RosterColumns): AsyncGenerator<string> {
  const { source, progress } = task;
  const path = source.paths.find((one) => ROSTER_FILE.test(one)) ?? source.paths[0] ?? '';
  source.claim(path);
  if (/\.xlsx$/i.test(path)) {
    const { workbookAsCsv } = await import('./workbook.ts');
    const isName = (cell: string): boolean =>
      (columns.forHeader(cell)?.header ?? creatureColumn(cell)) === NAME;
    return yield await workbookAsCsv(task, path, isName);
  }
  let lines = 0;
  for await (const piece of source.pieces(path, IMPORT_LIMITS.textBytes, progress)) {
    // A note may hold a NUL, but no header does.
    if (lines === 0 && /^[^\n]*\0/.test(piece))
      throw new Refusal(`${path} is not plain text. Save it from your spreadsheet as "CSV UTF-8".`);
    source.assertDecoded(path, piece, lines);
    lines += piece.split('\n').length - 1;
    yield piece;
  }
}

export async function readRoster(task: ImportTask): Promise<Reading> {
  const columns = rosterColumns(systemsOn(task.store));
  const table = await readTable(
    task.staging,
    rosterText(task, columns),
    (header) => !!(columns.forHeader(header) ?? creatureColumn(header)),
  );
  for (const title of table.titles) task.report.list('Rows above the header are left out', title);
  if (holdsCreatures(table)) return readCreatures(task, table);
  const { mapping, origin } = chooseColumns(task, columns, table);
  const roster = readRows(task, columns.all, table, mapping);
  return {
    format: 'Roster',
    batch: rosterBatch(task, columns, roster, origin),
    origin,
    problems: roster.problems,
    mapping: columnMapping(
      table,
      mapping,
      columns.all.map(({ header }) => header),
    ),
  };
}
