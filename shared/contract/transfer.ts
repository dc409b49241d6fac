import { z } from 'zod';
import type { Kind } from '../model/kinds.ts';
import { tableQuery } from '../model/table.ts';
import { reads, writes } from './command.ts';
import { page } from './entries.ts';

export const MAX_ROSTER_BYTES = 100 * 2 ** 20;

/** Where a column of the file goes, when not to a value that Arbiter knows. */
export const AS_FIELD = '(field)';
export const LEFT_OUT = '(skip)';

export interface ImportReport {
  created: Partial<Record<Kind, number>>;
  links: { resolved: number; unresolved: number };
  warnings: string[];
}

export interface RosterPreview {
  columns: { header: string; target: string; samples: string[] }[];
  targets: string[];
  report: ImportReport;
  /** While there are any, the file is not imported. */
  problems: string[];
}

const rosterFile = z.strictObject({
  base64: z.string(),
  /** For a file that is not UTF-8 and has no byte-order mark. */
  encoding: z.string().default('utf-8'),
  /** One target for each column; left out, the headers decide. */
  mapping: z.array(z.string()).optional(),
});

const rosterChoice = z.strictObject({
  query: tableQuery.default({ list: 'roster' }),
  players: z.boolean().default(false),
});

export const transferCommands = {
  'roster.preview': reads<RosterPreview>()(rosterFile),
  'roster.import': writes<ImportReport>()(rosterFile),
  'roster.export': reads<{ csv: string; rows: number }>()(rosterChoice),
  'roster.exportPreview': reads<{
    header: string[];
    rows: (string | number | undefined)[][];
    total: number;
  }>()(rosterChoice.extend({ limit: page.limit })),
};
