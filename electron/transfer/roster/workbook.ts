import { stringify } from 'csv-stringify/sync';
import readWorkbook from 'read-excel-file/node';
import { IMPORT_LIMITS } from '#shared/features/transfer/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import type { ImportTask } from '../reading.ts';
import { filesInZip } from '../source/zip.ts';

const ROWS_ABOVE_HEADER = 50;

/** The sheet of a workbook that holds the roster, as CSV, so that both kinds of file are read alike. */
export async function workbookAsCsv(
  { source, report }: ImportTask,
  path: string,
  isNameHeader: (cell: string) => boolean,
): Promise<string> {
  const bytes = source.bytes(path, IMPORT_LIMITS.workbookBytes);
  const zip = {
    path,
    size: () => bytes.length,
    readAt: (start: number, length: number) => bytes.subarray(start, start + length),
  };
  // A workbook is a zip. Reading each part first holds it to its declared size, and so to the limit.
  for (const part of await filesInZip(zip, IMPORT_LIMITS.workbookBytes)) part.read();
  const sheets = await readWorkbook(bytes).catch(() => {
    throw new Refusal(`${path} is not an Excel workbook. Save it as .xlsx, or as "CSV UTF-8".`);
  });
  const filled = sheets.filter(({ data }) => data.length > 0);
  const roster =
    filled.find(({ data }) =>
      data
        .slice(0, ROWS_ABOVE_HEADER)
        .some((row) => row.some((cell) => isNameHeader(String(cell)))),
    ) ?? filled[0];
  for (const { sheet } of filled)
    if (sheet !== roster?.sheet)
      report.list(`Only the sheet "${roster?.sheet}" is read, and not`, sheet);
  return stringify(roster?.data ?? [], {
    quoted_string: true,
    cast: {
      date: (date) => date.toISOString().slice(0, 10),
      boolean: (value) => (value ? 'TRUE' : 'FALSE'),
      // As the spreadsheet shows it: 0.3, not 0.30000000000000004.
      number: (value) => String(Number(value.toPrecision(15))),
    },
  });
}
