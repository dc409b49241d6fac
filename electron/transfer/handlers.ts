import type { Parsed } from '../../shared/contract/index.ts';
import { AS_FIELD, LEFT_OUT } from '../../shared/contract/transfer.ts';
import { Refusal } from '../../shared/refusal.ts';
import { countOf } from '../../shared/text/numbers.ts';
import type { Context, Handlers } from '../campaign/handler.ts';
import { readTable, type Table, writeTable } from './csv/table.ts';
import { columnForHeader, ROSTER_COLUMNS } from './roster/columns.ts';
import { rosterTable } from './roster/export.ts';
import { firstOf, importRoster } from './roster/import.ts';
import { guessMapping, readRoster, type Roster } from './roster/read.ts';

const SAMPLE_ROWS = 3;

function readFile(
  context: Context,
  input: Parsed<'roster.import'>,
): { table: Table; mapping: string[]; roster: Roster } {
  const bytes = Buffer.from(input.base64, 'base64');
  const table = readTable(bytes, input.encoding, (header) => columnForHeader(header) !== undefined);
  const mapping = input.mapping ?? guessMapping(table.header);
  return { table, mapping, roster: readRoster(context, table, mapping) };
}

export const transferHandlers: Handlers<'roster.'> = {
  'roster.preview'(context, input) {
    const { table, mapping, roster } = readFile(context, input);
    return {
      columns: table.header.map((header, index) => ({
        header,
        target: mapping[index] ?? AS_FIELD,
        samples: table.rows
          .slice(0, SAMPLE_ROWS)
          .map(({ cells }) => cells[index]?.slice(0, 100) ?? ''),
      })),
      targets: [...ROSTER_COLUMNS.map(({ header }) => header), AS_FIELD, LEFT_OUT],
      report: importRoster(context, roster, true),
      problems: firstOf(roster.problems),
    };
  },

  'roster.import'(context, input) {
    const { roster } = readFile(context, input);
    if (roster.problems.length > 0) throw new Refusal(summariseProblems(roster.problems));
    const report = importRoster(context, roster, false);
    const { npc = 0, pc = 0 } = report.created;
    return { value: report, label: `Import ${countOf(npc + pc, 'character')}` };
  },

  'roster.exportPreview': rosterTable,

  'roster.export'(context, input) {
    const { header, rows } = rosterTable(context, input);
    return { csv: writeTable(header, rows), rows: rows.length };
  },
};

export function summariseProblems([first = '', ...others]: string[]): string {
  return others.length > 0 ? `${first} The file has more problems; nothing was imported.` : first;
}
