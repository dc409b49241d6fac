// A definition made ready for many sheets: its formulas are parsed once, and its fields found by name.
import { memoize } from 'es-toolkit';
import { KINDS, type List, type Subject } from '#shared/model/kinds.ts';
import { type Chart, chartRows, type ColumnType } from '#shared/rules/chart.ts';
import {
  type Definition,
  fieldsIn,
  MAX_NUMBER,
  nameOf,
  type OwnField,
  type SheetDefinition,
} from './definition.ts';
import { parseSheetFormula, parseTemplate } from './formula.ts';

export interface Layout extends SheetDefinition {
  fields: OwnField[];
  byName: Map<string, OwnField>;
  byId: Map<string, OwnField>;
}

function layOut(sheet: SheetDefinition): Layout {
  const fields = fieldsIn(sheet);
  return {
    ...sheet,
    fields,
    byName: new Map(fields.map((field) => [nameOf(field), field])),
    byId: new Map(fields.map((field) => [field.id, field])),
  };
}

function chartOf({ id: system, sheets }: Definition, own: Definition['charts'][number]): Chart {
  const { id, title, about = '', columns, rows } = own;
  const typeAt = (place: number): ColumnType =>
    rows.every((row) => typeof row[place + 1] === 'number')
      ? { type: 'number', min: -MAX_NUMBER, max: MAX_NUMBER, fractional: true }
      : { type: 'text' };
  const subjects = sheets.flatMap((sheet) => sheet.for);
  const feeds = Object.values(KINDS).flatMap(({ list, subject }): List[] =>
    subject && subjects.includes(subject) ? [list] : [],
  );
  return {
    id: `${system}.${id}`,
    title,
    about,
    rowTitle: 'Row',
    columns,
    types: Object.fromEntries(columns.map((column, place) => [column, typeAt(place)])),
    min: -MAX_NUMBER,
    max: MAX_NUMBER,
    feeds,
    rows: chartRows(
      rows.map(([name, ...cells]) => [name, ...columns.map((_, place) => cells[place] ?? '')]),
    ),
  };
}

export class Rulebook {
  readonly definition: Definition;
  readonly layouts: Layout[];
  /** By their ids in the definition. */
  readonly charts: Map<string, Chart>;
  readonly formula = memoize(parseSheetFormula);
  readonly template = memoize(parseTemplate);

  constructor(definition: Definition) {
    this.definition = definition;
    this.layouts = definition.sheets.map(layOut);
    this.charts = new Map(definition.charts.map((own) => [own.id, chartOf(definition, own)]));
  }

  readonly layoutsFor = memoize((subject: Subject): Layout[] =>
    this.layouts.filter((layout) => layout.for.includes(subject)),
  );

  /** The sheet that an entry has chosen, or else the first that fits it. */
  layoutOf(subject: Subject, chosen: string | undefined): Layout | undefined {
    const fitting = this.layoutsFor(subject);
    return fitting.find(({ id }) => id === chosen) ?? fitting[0];
  }
}
