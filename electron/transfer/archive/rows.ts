// An export may have been edited by hand. The schema's own constraints check the types of its
// values; what screens and rules rely on beyond that is checked here.
import { attempt, isPlainObject, memoize } from 'es-toolkit';
import { z } from 'zod';
import * as entry from '../../../shared/model/entry.ts';
import { type Kind, KINDS } from '../../../shared/model/kinds.ts';
import { lineType, questStatus, sessionStatus } from '../../../shared/model/plots.ts';
import { viewLayout } from '../../../shared/model/table.ts';
import { eventValues } from '../../../shared/model/time.ts';
import { explainIssue, Refusal } from '../../../shared/refusal.ts';
import { definition, instant } from '../../../shared/rules/calendar/calendar.ts';
import { sheetType } from '../../../shared/rules/registry.ts';
import { requiredText, wholeNumber } from '../../../shared/values.ts';
import { addRow, type Cell, type Parcel, type Row } from '../parcel/parcel.ts';
import type { Shape, Shapes } from '../parcel/shapes.ts';
import type { Report } from '../report.ts';

/** Far below where numbers lose their last digit, so that a campaign can go on counting. */
export const archiveId = wholeNumber('An id', 1, 10 ** 12);

/** A column of JSON, which an archive may give as a value or as text. */
const json = memoize((schema: z.ZodType): z.ZodType =>
  z.preprocess(
    (cell) => (typeof cell === 'string' ? attempt(() => JSON.parse(cell))[1] : cell),
    schema,
  ),
);

const pointer = archiveId.nullish();
const unknownSheet = z.looseObject({});

const calendar = json(z.object({ definition, anchor: z.object({ at: instant, day: z.int() }) }));

const CHECKS: Record<string, z.ZodType> = {
  campaign: z.object({ name: entry.entryName, now: instant }),
  entries: z.object({
    id: archiveId,
    uuid: requiredText('The uuid of an entry'),
    kind: entry.kind,
    name: entry.entryName,
    aliases: json(entry.aliases),
    tags: json(entry.tags),
    details: json(entry.details),
  }),
  bodies: z.object({ text: entry.body }),
  fields: z.object({ name: entry.fieldName, value: entry.fieldValue }),
  levels: z.object({ at: instant }),
  templates: z.object({
    kind: entry.kind,
    fields: json(z.array(entry.fieldName)),
    tags: json(entry.tags),
  }),
  views: z.object({ layout: json(viewLayout) }),
  main_calendar: z.object({ data: calendar }),
  realm_calendars: z.object({ data: calendar }),
  events: z.object(eventValues.pick({ at: true, days: true, repeat: true, every: true }).shape),
  quests: z.object({ status: questStatus }),
  game_sessions: z.object({ status: sessionStatus }),
  plot_lines: z.object({ type: lineType }),
};

export const givenTables = z.record(z.string(), z.array(z.custom<object>(isPlainObject)));

function toCell(value: unknown): Cell {
  if (typeof value === 'boolean') return Number(value);
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : (value as Cell);
}

function check(schema: z.ZodType | undefined, value: unknown, where: () => string): void {
  const error = schema?.safeParse(value).error;
  if (error) throw new Refusal(`${where()}: ${explainIssue(error)}`);
}

function toRow(shape: Shape, given: object, report: Report): Row {
  const row: Row = {};
  for (const [column, value] of Object.entries(given)) {
    if (Object.hasOwn(shape.defaults, column)) row[column] = toCell(value);
    else
      report.list(
        'Columns that this Arbiter does not know are left out',
        `${shape.name}.${column}`,
      );
  }
  return row;
}

/** Checks the rows of an export, and adds them to a parcel that has, or gets, their entries. */
export function addGivenRows(
  { tables }: Parcel,
  shapes: Shapes,
  given: Record<string, object[]>,
  report: Report,
): void {
  const kinds = new Map((given.entries as Row[] | undefined)?.map(({ id, kind }) => [id, kind]));
  for (const name of Object.keys(given))
    if (!shapes.has(name)) report.list('Tables that this Arbiter does not know are left out', name);
  for (const shape of shapes.values()) {
    for (const [index, values] of (given[shape.name] ?? []).entries()) {
      const where = (): string => `Row ${index + 1} of "${shape.name}"`;
      const row = toRow(shape, values, report);
      check(CHECKS[shape.name], values, where);
      if (shape.numbered && row.id !== undefined) check(archiveId, row.id, where);
      for (const { column } of shape.pointers) check(pointer, row[column], where);
      if (shape.name === 'sheets') {
        const subject = KINDS[kinds.get(row.entry_id) as Kind]?.subject;
        const schema = sheetType(String(row.system), subject)?.schema ?? unknownSheet;
        check(json(schema), (values as Row).data, where);
      }
      addRow(tables, shape.name, row);
    }
  }
}
