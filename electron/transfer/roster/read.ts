import { AS_FIELD, IMPORT_LIMITS, LEFT_OUT } from '#shared/features/transfer/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import type { Reading, ImportTask } from '../reading.ts';
import { ROSTER_FILE } from '../source/names.ts';
import { NAME, type RosterColumns, rosterColumns } from './columns.ts';
import { rosterBatch } from './batch.ts';
import { chooseColumns } from './mapping.ts';
import { readRows } from './rows.ts';
import { readTable } from './table.ts';

const SAMPLE_ROWS = 3;

async function rosterText(task: ImportTask, columns: RosterColumns): Promise<string> {
  const { source } = task;
  const path = source.paths.find((one) => ROSTER_FILE.test(one)) ?? source.paths[0] ?? '';
  source.claim(path);
  if (/\.xlsx$/i.test(path)) {
    const { workbookAsCsv } = await import('./workbook.ts');
    return workbookAsCsv(task, path, (cell) => columns.forHeader(cell)?.header === NAME);
  }
  const text = source.text(path, IMPORT_LIMITS.rosterBytes);
  // A note may hold a NUL, but no header does.
  if (/^[^\n]*\0/.test(text))
    throw new Refusal(`${path} is not plain text. Save it from your spreadsheet as "CSV UTF-8".`);
  source.assertDecoded(path, text);
  return text;
}

export async function readRoster(task: ImportTask): Promise<Reading> {
  const columns = rosterColumns(systemsOn(task.store));
  const table = readTable(await rosterText(task, columns), (header) => !!columns.forHeader(header));
  const { mapping, origin } = chooseColumns(task, columns, table);
  for (const title of table.titles) task.report.list('Rows above the header are left out', title);
  const roster = readRows(task, columns.all, table, mapping);
  return {
    format: 'Roster',
    batch: rosterBatch(task, columns, roster, origin),
    origin,
    problems: roster.problems,
    mapping: {
      of: 'Column',
      rows: table.header.map((header, index) => ({
        name: header || `Column ${index + 1}`,
        target: mapping[index] ?? AS_FIELD,
        samples: table.rows
          .slice(0, SAMPLE_ROWS)
          .map(({ cells }) => cells[index]?.slice(0, 100) ?? ''),
      })),
      targets: [
        ...columns.all.map(({ header }) => ({ value: header, label: header })),
        { value: AS_FIELD, label: 'A free field' },
        { value: LEFT_OUT, label: 'Leave out' },
      ],
    },
  };
}
