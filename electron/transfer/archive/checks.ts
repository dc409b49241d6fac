// An export may have been edited by hand. The schema's own constraints check the types of its
// values; what screens and rules rely on beyond that is checked here.
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { attempt, memoize, once } from 'es-toolkit';
import { z } from 'zod';
import { seed, side } from '#shared/features/encounters/commands.ts';
import * as entry from '#shared/model/entry.ts';
import { type Kind, KINDS, LISTS } from '#shared/model/kinds.ts';
import { patch, requiredText, rowId, wholeNumber } from '#shared/values.ts';
import {
  filled,
  lineType,
  questStatus,
  realDate,
  segments,
  sessionStatus,
} from '#shared/features/plots/commands.ts';
import { rowWeight } from '#shared/features/randomTables/model.ts';
import { viewLayout } from '#shared/model/list.ts';
import { eventValues } from '#shared/features/time/event.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { definition } from '#shared/rules/calendar/calendar.ts';
import { Charts, columnType } from '#shared/rules/chart.ts';
import { readCell } from '#shared/rules/charts/cells.ts';
import { distributionOf } from '#shared/rules/dice/distribution.ts';
import { parseDice } from '#shared/rules/dice/expression.ts';
import type { EncounterMode } from '#shared/rules/encounter/mode.ts';
import { findMode, modesOf } from '#shared/rules/encounter/modes.ts';
import { allSystems, findChart, sheetType } from '#shared/rules/registry.ts';
import { preparedSheet } from '#electron/features/encounters/prepared.ts';
import type { Prepared } from '#electron/features/encounters/read.ts';
import { instant } from '#shared/model/instant.ts';
import type { Row, Tables } from '../batch/batch.ts';
import { ownersIn } from '../batch/renumber.ts';
import type { Task } from '../reading.ts';

/** Far below where numbers lose their last digit, so that a campaign can go on counting. */
export const archiveId = wholeNumber('An id', 1, 10 ** 12);

/** A column of JSON, which an archive may give as a value or as text. */
const json = memoize((schema: z.ZodType): z.ZodType =>
  z.preprocess(
    (cell) => (typeof cell === 'string' ? (attempt(() => JSON.parse(cell))[1] ?? cell) : cell),
    schema,
  ),
);

const calendar = json(z.object({ definition, anchor: z.object({ at: instant, day: z.int() }) }));

/** JSON writes an endless number as null. */
const amount = z.number().nullable();
const figure = z.object({
  label: z.string(),
  value: z.unknown(),
  formula: z.string(),
  terms: z.array(z.object({ label: z.string(), value: amount })),
});
const thrown = z.object({ label: z.string(), sides: z.int(), count: z.int(), total: z.int() });
const rolled = z.object({
  who: z.string().optional(),
  total: z.number(),
  working: z.string(),
  verdict: z.object({ target: z.number(), success: z.boolean(), margin: z.number() }).optional(),
  cards: z.array(z.string()).optional(),
});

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
    picture: requiredText('The picture of an entry').nullish(),
  }),
  bodies: z.object({ text: entry.body }),
  fields: z.object({ name: entry.fieldName, value: entry.fieldValue }),
  levels: z.object({ at: instant }),
  templates: z.object({
    kind: entry.kind,
    fields: json(z.array(entry.fieldName)),
    tags: json(entry.tags),
  }),
  views: z.object({ list: z.enum(LISTS), layout: json(viewLayout) }),
  main_calendar: z.object({ data: calendar }),
  realm_calendars: z.object({ data: calendar }),
  events: z.object(eventValues.pick({ at: true, days: true, repeat: true, every: true }).shape),
  quests: z.object({ status: questStatus }),
  game_sessions: z.object({ status: sessionStatus, date: realDate.nullish() }),
  plot_lines: z.object({
    type: lineType,
    segments: z.literal(0).or(segments).optional(),
    filled: filled.optional(),
  }),
  roll_rows: z.object({ weight: rowWeight }),
  quick_notes: z.object({ at: instant }),
  import_sources: z.object({
    encoding: z.string().refine(normalizeEncoding, 'There is no such text encoding.'),
    choices: json(z.record(z.string(), z.string())),
  }),
  chart_rows: z.object({ former_names: json(z.array(z.string())) }),
  encounters: z.object({ mode: z.string(), seed, started_at: instant }),
  combatants: z.object({ number: rowId, side }),
  encounter_lines: z.object({ figures: json(z.array(figure)) }),
  dice_rolls: z.object({ at: instant, results: json(z.array(rolled)) }),
  reports: z.object({
    at: instant,
    until: instant,
    dice: json(z.array(thrown)),
    omitted: json(z.object({ dice: z.int(), notes: z.int() })),
  }),
  report_notes: z.object({ at: instant, figure: json(figure).nullish() }),
};

const unknownSheet = z.looseObject({});

function sheetSchema(system: string, kind: Kind): z.ZodType {
  const type = sheetType(system, KINDS[kind]?.subject);
  if (type) return type.schema;
  // A mode may keep a sheet that no rule system owns.
  return modesOf([]).find((mode) => mode.system === system)?.schemas.sheet ?? unknownSheet;
}

const belonging = z.object({ id: archiveId, kind: entry.kind, name: z.string(), sheet: patch });

type Combatant = z.ZodType<{ prepared?: Prepared }>;

const combatantOf = memoize(({ system, schemas: { sheet, own } }: EncounterMode): Combatant => {
  const held = belonging.superRefine((thing, context) => {
    const { error } = sheetSchema(system, thing.kind).safeParse(thing.sheet);
    for (const { message, path } of error?.issues ?? [])
      context.addIssue({ code: 'custom', message, path });
  });
  return z.object({
    prepared: json(z.object({ sheet: patch, own }).partial()).optional(),
    live: json(z.object({ sheet, own, belongings: z.array(held) }).partial()).nullish(),
  }) as Combatant;
});

/** A cell that names a row, or that rules read, is judged only beside the other house rules. */
function checkCell({ chart: id, column_name, value }: Row): void {
  const [chart, column] = [findChart(String(id)), String(column_name)];
  if (!chart?.columns.includes(column)) return;
  const { type } = columnType(chart, column);
  if (type === 'row' || type === 'text') parseOrRefuse(z.string(), value);
  else readCell(new Charts(), chart, column, value);
}

/** Gives a check for each row of these tables, which throws a Refusal or completes the row. */
export function rowChecker(
  { store, report }: Task,
  given: Record<string, object[]>,
): (table: string, row: Row) => void {
  const owners = ownersIn(given as Tables);
  const modeOf = ({ entry_id }: Row): EncounterMode =>
    findMode(owners.get(entry_id)?.mode ?? modesOf(allSystems())[0]?.id ?? '');
  const sheetsOf = once(() => Map.groupBy((given.sheets ?? []) as Row[], (row) => row.entry_id));
  const checkCombatant = (row: Row): void => {
    const mode = modeOf(row);
    const changes = parseOrRefuse(combatantOf(mode), row).prepared?.sheet;
    if (!changes) return;
    const stored = sheetsOf()
      .get(row.source_id)
      ?.find(({ system }) => system === mode.system);
    const template: unknown = JSON.parse(String(stored?.data ?? '{}'));
    const { unused } = preparedSheet(store, mode.schemas.sheet, template, changes);
    // A template that is not among these rows may well have what the changes lack.
    if (row.source_id && !owners.has(row.source_id)) return;
    for (const path of unused)
      report.list(
        'Changes to a prepared foe that are incomplete go unused',
        `${row.name} (${path})`,
      );
  };
  const deeper: Record<string, (row: Row) => unknown> = {
    // What a sheet leaves out is filled in, because the rules read stored sheets as they are.
    sheets(row) {
      const schema = sheetSchema(String(row.system), owners.get(row.entry_id)?.kind as Kind);
      row.data = JSON.stringify(parseOrRefuse(json(schema), row.data));
    },
    encounters: (row) => parseOrRefuse(json(modeOf(row).schemas.state), row.state),
    combatants: checkCombatant,
    chart_edits: checkCell,
    roll_formulas: ({ formula }) => distributionOf(parseDice(parseOrRefuse(z.string(), formula))),
  };
  return (table, row) => {
    const schema = CHECKS[table];
    if (schema) parseOrRefuse(schema, row);
    deeper[table]?.(row);
  };
}
