import { z } from 'zod';
import { ATTITUDES } from '#shared/model/attitudes.ts';
import * as entry from '#shared/model/entry.ts';
import { KINDS, type Subject, SUBJECTS } from '#shared/model/kinds.ts';
import { checkedDefinition } from '#shared/ownSystems/file.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { instant } from '#shared/model/instant.ts';
import { definition } from '#shared/rules/calendar/calendar.ts';
import { Charts, columnType } from '#shared/rules/chart.ts';
import { readCell } from '#shared/rules/charts/cells.ts';
import { findChart } from '#shared/rules/loadedSystems.ts';
import { requiredText } from '#shared/values.ts';
import {
  date,
  flag,
  id,
  integer,
  json,
  markdown,
  parsedCell,
  picture,
  uncheckedJson,
  type RowOf,
  type RowsOf,
  table,
  text,
} from './file/table.ts';
import { renumberSheet, sheetSchema } from './entries/sheetData.ts';

export const campaignTable = table(
  'campaign',
  { id, name: entry.entryName, now: instant },
  { title: 'name and date' },
);

/** The content of every picture and attached file, stored once however often it is used. */
export const picturesTable = table(
  'pictures',
  { hash: picture, media_type: text, bytes: z.instanceof(Buffer) },
  { journalled: false },
);

/** Long content goes on here from its row of `pictures`, so that a part is read without the rest. */
export const picturePiecesTable = table(
  'picture_pieces',
  { hash: picture, start: z.int(), bytes: z.instanceof(Buffer) },
  { journalled: false },
);

export const entriesTable = table('entries', {
  id,
  uuid: requiredText('The uuid of an entry'),
  /** What the next import from another program knows it by. */
  source: text.nullable(),
  /** Checksums of what the last import wrote. */
  import_digests: { schema: text.nullable(), local: true },
  kind: entry.kind,
  name: entry.entryName,
  aliases: json(entry.aliases),
  tags: json(entry.tags),
  details: {
    ...json(entry.details, {
      revertsByKey: true,
      renumber(details, { newId }) {
        if (details.kindId) details.kindId = newId(details.kindId, 'templates');
      },
    }),
    date: { key: 'bornAt', label: "'Birth of ' || name" },
  },
  picture: requiredText('The picture of an entry').nullable(),
  visibility: entry.visibility,
  place_id: id.nullable(),
  origin_id: id.nullable(),
  /** In real time. */
  trashed_at: integer.nullable(),
  folder_id: id.nullable(),
});

export const foldersTable = table('folders', {
  id,
  parent_id: id.nullable(),
  name: entry.folderName,
  /** Whether players may know its name. Each entry in it has a visibility of its own. */
  visibility: entry.visibility,
  /** Its path in the import that made it, by which the next import finds it after a rename or a move. */
  source: text.nullable(),
});

export const bodiesTable = table('bodies', { entry_id: id, text: markdown(entry.body) });

export const filesTable = table('files', {
  entry_id: id,
  hash: picture,
  extension: text.regex(/^[a-z\d]{0,16}$/, 'An extension is up to 16 small letters and digits.'),
});

export const fieldsTable = table('fields', {
  id,
  entry_id: id,
  name: entry.fieldName,
  value: markdown(entry.fieldValue),
  visibility: entry.visibility,
});

/** One whose kind is `custom` is a kind of the user's own. */
export const templatesTable = table('templates', {
  id,
  name: text,
  kind: entry.kind,
  body: text,
  fields: json(z.array(entry.fieldName)),
  tags: json(entry.tags),
});

/** Memberships are among these, and lists, queries and moves read them. */
export const relationsTable = table('relations', {
  entry_id: id,
  type: text,
  other_id: id,
  mutual: flag,
  attitude: z.enum(ATTITUDES),
  note: markdown(),
  rank_id: id.nullable(),
  visibility: entry.visibility,
});

/** Whether players may see the numbers on an entry's sheets. */
export const knownNumbersTable = table('known_numbers', {
  entry_id: id,
  visibility: entry.visibility,
});

const foreignText = { schema: text, foreign: true } as const;

/** How a note from a vault stood in its file, so that it can be exported as it came. Never for players. */
export const noteFilesTable = table('note_files', {
  entry_id: id,
  /** With its extension. */
  name: foreignText,
  /** With the dashes around it. */
  front_matter: foreignText,
  /** The opening heading, which the entry's text lacks because it repeats the name. */
  heading: foreignText,
  /** Each link and picture as it was typed, one to a line. */
  links: foreignText,
  /** What the entry was given, which tells whether the front matter still holds. */
  as_read: json(
    z.object({ aliases: z.array(text), tags: z.array(text), picture: text.optional() }),
  ),
  has_bom: flag,
  has_crlf: flag,
});
export type NoteFile = RowOf<typeof noteFilesTable>;

function subjectOf(rowsOf: RowsOf, entryId: number): Subject | undefined {
  const [owner] = rowsOf(entriesTable, entryId);
  return owner && KINDS[owner.kind].subject;
}

/** What a sheet leaves out is filled in, because the rules read stored sheets as they are. */
function completeSheet(row: { system: string; data: string }, subject: Subject | undefined): void {
  row.data = JSON.stringify(parseOrRefuse(sheetSchema(row.system, subject), parsedCell(row.data)));
}

export const sheetsTable = table(
  'sheets',
  {
    entry_id: id,
    system: text,
    data: uncheckedJson({
      revertsByKey: true,
      renumber: (data, { newId, row, rowsOf }) =>
        renumberSheet(data, String(row.system), subjectOf(rowsOf, Number(row.entry_id)), newId),
    }),
  },
  { check: (row, { rowsOf }) => completeSheet(row, subjectOf(rowsOf, row.entry_id)) },
);

/** The sheets that an entry had as another kind. They come back when it changes back. */
export const formerSheetsTable = table(
  'former_sheets',
  {
    entry_id: id,
    subject: z.enum(SUBJECTS),
    system: text,
    data: uncheckedJson({
      renumber: (data, { newId, row }) =>
        renumberSheet(data, String(row.system), row.subject as Subject, newId),
    }),
  },
  { check: (row) => completeSheet(row, row.subject) },
);

/** Where an entry stood until a change of kind ruled that out, and where it was put instead. */
export const formerPlacesTable = table('former_places', {
  entry_id: id,
  place_id: id,
  stand_in_id: id.nullable(),
});

/** A realm's ledger: its level from each date on. */
export const levelsTable = table('levels', {
  id,
  entry_id: id,
  at: date({ label: "'Ledger of ' || (SELECT name FROM entries WHERE id = entry_id)" }),
  level: integer,
  reason: text,
  /** What in the story booked the line. */
  move_id: id.nullable(),
});

export const pinnedTable = table(
  'pinned',
  { entry_id: id, position: integer },
  { duplicated: () => false },
);

const calendar = json(z.object({ definition, anchor: z.object({ at: instant, day: z.int() }) }), {
  revertsByKey: true,
});

export const mainCalendarTable = table(
  'main_calendar',
  { id, data: calendar },
  { title: 'calendar' },
);
export const realmCalendarsTable = table('realm_calendars', { entry_id: id, data: calendar });

/** With no row, a standard system is on and any other is off. */
export const ruleSystemsTable = table('rule_systems', { id: text, switched_on: flag });

/** The rule systems that the user has built. Sheets name them by their ids. */
export const ownSystemsTable = table(
  'own_systems',
  { id: text, definition: json(z.looseObject({})) },
  {
    title: 'rule systems of your own',
    addedByKey: true,
    check(row) {
      const checked = checkedDefinition(JSON.parse(row.definition));
      if (checked.id !== row.id) throw new Refusal(`Its definition has the id "${checked.id}".`);
      row.definition = JSON.stringify(checked);
    },
  },
);

export const chartCellsTable = table(
  'chart_edits',
  { chart: text, row_name: text, column_name: text, value: z.union([text, z.number()]) },
  {
    title: 'house rules',
    // A cell that names a row, or that rules read, is judged only beside the other house rules.
    check({ chart: chartId, column_name: column, value }) {
      const chart = findChart(chartId);
      if (!chart?.columns.includes(column)) return;
      const { type } = columnType(chart, column);
      if (type === 'row' || type === 'text') parseOrRefuse(text, value);
      else readCell(new Charts(), chart, column, value);
    },
  },
);

export const chartRowsTable = table(
  'chart_rows',
  {
    chart: text,
    row_name: text,
    position: integer,
    base: text.nullable(),
    added: flag,
    removed: flag,
    former_names: json(z.array(text), { exportedAsText: true }),
  },
  { title: 'house rules' },
);

/** The steps that undo can take back. */
export const stepsTable = table(
  'steps',
  {
    id,
    label: text,
    /** In real time. */
    at: integer,
    run: text.nullable(),
    entry_id: id.nullable(),
    bytes: integer,
    undone: flag,
  },
  { journalled: false },
);

export const changesTable = table(
  'changes',
  {
    step_id: id,
    table_name: text,
    key: text,
    /** The row to put back, as JSON. Null if there was none. */
    image: text.nullable(),
  },
  { journalled: false },
);
