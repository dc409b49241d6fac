// A sheet in lists, queries and roster files.
import { uniqBy } from 'es-toolkit';
import type { CellValue, Column, Values } from '#shared/model/list.ts';
import { valueAt } from '#shared/model/patch.ts';
import { Refusal } from '#shared/refusal.ts';
import { toChoice } from '#shared/rules/form/field.ts';
import type { CsvColumn } from '#shared/rules/system.ts';
import { matchKey } from '#shared/text/fold.ts';
import { readFraction } from '#shared/text/numbers.ts';
import { isNumeric, nameOf, type OwnField, styleOf } from './definition.ts';
import type { Reading, Row } from './reading.ts';
import type { Layout } from './rulebook.ts';
import { linkedId, misfit, type OwnSheet, readStored, type Stored } from './sheetData.ts';

const MAX_CELL_LENGTH = 200;
const FLAGS = new Map([
  ...['yes', 'y', 'true', '1', 'x'].map((word) => [word, true] as const),
  ...['no', 'n', 'false', '0'].map((word) => [word, false] as const),
]);

/** A value in words: the label of a choice, or Yes or No. */
export function inWords(field: OwnField, value: unknown): string | number | undefined {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value !== 'string') return typeof value === 'number' ? value : undefined;
  const options = field.type === 'choice' ? field.options.map(toChoice) : [];
  return options.find((option) => option.value === value)?.label ?? (value || undefined);
}

export function rowTitle(reading: Reading, row: Row): string {
  const name = reading.rowName(row);
  return String(inWords(row.list.columns[0] ?? row.list, name));
}

function cellOf(reading: Reading, field: OwnField): CellValue | undefined {
  if (field.type === 'link') return linkedId(reading.stored(field));
  if (field.type === 'list') {
    const names = reading
      .rows(field)
      .map((row) => rowTitle(reading, row).slice(0, MAX_CELL_LENGTH));
    return names.length > 0 ? names : undefined;
  }
  const cell = inWords(field, reading.tried(field));
  return typeof cell === 'string' ? cell.slice(0, MAX_CELL_LENGTH) : cell;
}

export function valuesOf(reading: Reading, fields: OwnField[]): Values {
  const maximum: Values = {};
  const values: Values = { maximum };
  for (const field of fields.filter((one) => reading.isStated(one))) {
    values[nameOf(field)] = cellOf(reading, field);
    if (field.type === 'pool' && !reading.problem(field))
      maximum[nameOf(field)] = reading.figure(field).value;
  }
  return values;
}

export function columnsOf(group: string, layouts: Layout[]): Column[] {
  const columns = layouts
    .flatMap(({ fields }) => fields)
    .flatMap((field): Column[] => {
      const [key, derived] = [nameOf(field), isNumeric(field)];
      const column: Column = {
        key,
        label: field.short ?? field.label,
        title: field.label,
        group,
        type: derived ? 'number' : field.type === 'link' ? 'entry' : 'text',
        style: styleOf(field),
        many: field.type === 'list',
        derived,
        standard: field.inLists,
        quickFilter: field.inLists && field.type === 'choice',
      };
      if (field.type !== 'pool') return [column];
      const label = `${field.label}, at most`;
      return [column, { key: `maximum.${key}`, label, group, type: 'number', derived }];
    });
  return uniqBy(columns, ({ key }) => key);
}

/** A value as someone would type it in a cell. Refuses one that the field cannot hold. */
function readTyped(field: OwnField, cell: string): Stored {
  const matches = ({ value, label }: { value: string; label: string }): boolean =>
    [value, label].some((word) => word.toLowerCase() === cell.toLowerCase());
  let value: Stored = cell;
  if (field.type === 'number') value = readFraction(cell);
  if (field.type === 'flag') value = FLAGS.get(matchKey(cell)) ?? cell;
  if (field.type === 'choice') value = field.options.map(toChoice).find(matches)?.value ?? cell;
  const wrong = misfit(field, value);
  if (wrong) throw new Refusal(wrong);
  return value;
}

function csvOf(
  system: string,
  field: OwnField,
  hasIt: (data: OwnSheet) => boolean,
): CsvColumn<OwnSheet>[] {
  const { id, label } = field;
  const names = [
    label,
    nameOf(field),
    ...(field.short ? [field.short] : []),
    ...(field.formerNames ?? []),
  ];
  const counting = (
    part: 'spent' | 'overrides',
    words: string,
    min?: number,
  ): CsvColumn<OwnSheet> => ({
    header: `${system}: ${label} ${words}`,
    read: (cell) => ({
      [part]: { [id]: readTyped({ id, label, type: 'number', fractional: true, min }, cell) },
    }),
    write: (data) => (hasIt(data) ? data[part][id] : undefined),
  });
  const workedOut = (words: string, ...path: string[]): CsvColumn<OwnSheet> => ({
    header: `${system}: ${label} ${words}`,
    isWorkedOut: true,
    read: () => ({}),
    write: (data, listed) =>
      hasIt(data) ? (valueAt(listed?.(), path) as string | number | undefined) : undefined,
  });
  if (field.type === 'pool')
    return [
      workedOut('left, worked out', nameOf(field)),
      workedOut('at most, worked out', 'maximum', nameOf(field)),
      counting('spent', 'spent', 0),
      { ...counting('overrides', 'overridden'), synonyms: names },
    ];
  if (field.type === 'formula')
    return [
      workedOut('worked out', nameOf(field)),
      ...(isNumeric(field) ? [{ ...counting('overrides', 'overridden'), synonyms: names }] : []),
    ];
  if (field.type === 'list' || field.type === 'link') return [];
  return [
    {
      header: `${system}: ${label}`,
      synonyms: names,
      read: (cell) => ({ values: { [id]: readTyped(field, cell) } }),
      write: (data) =>
        hasIt(data) && (!data.onlyStated || id in data.values)
          ? inWords(field, readStored(field, data.values[id]))
          : undefined,
    },
  ];
}

/** Headers start with the system's name, since other systems have a Strength too. */
export function csvColumns(
  system: string,
  layouts: Layout[],
  layoutOf: (data: OwnSheet) => Layout,
): CsvColumn<OwnSheet>[] {
  const options = layouts.map(({ id, label }) => ({ value: id, label }));
  const which: CsvColumn<OwnSheet> = {
    header: `${system}: Sheet`,
    read: (cell) => ({
      sheet: readTyped({ id: 'sheet', label: 'Sheet', type: 'choice', options }, cell),
    }),
    write: (data) => layoutOf(data).label,
  };
  const fields = uniqBy(
    layouts.flatMap((layout) => layout.fields),
    ({ id }) => id,
  );
  const columns = fields.flatMap((field) =>
    csvOf(system, field, (data) => layoutOf(data).byId.has(field.id)),
  );
  return uniqBy([which, ...columns], ({ header }) => matchKey(header));
}
