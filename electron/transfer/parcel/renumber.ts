// Every place where a row can hold an id. Foreign keys and links are found by themselves; an id
// inside JSON needs a line in `INSIDE_JSON`.
import type { Details } from '../../../shared/model/entry.ts';
import { type Kind, KINDS } from '../../../shared/model/kinds.ts';
import type { ViewLayout } from '../../../shared/model/table.ts';
import { sheetType } from '../../../shared/rules/registry.ts';
import { replaceLinks, type TextLink } from '../../../shared/text/links.ts';
import type { Row } from './parcel.ts';
import { ownerOf, type Shape } from './shapes.ts';

export interface Numbering {
  /** Undefined for a row that did not come along. */
  newId(table: string, id: number): number | undefined;
  /** Undefined leaves the link as it is. */
  newLink(link: TextLink & { id: number }): string | undefined;
  kindOf(entryId: number): Kind | undefined;
}

type NewId = (id: number, table?: string) => number | undefined;

interface IdsInJson {
  column: string;
  /** Changes the parsed value in place, or returns another. */
  renumber(value: never, newId: NewId, row: Row, kind: Kind | undefined): unknown;
}

/** The columns of tables whose cells are entries. */
const ENTRY_FILTERS = ['realm', 'place', 'origin', 'factions', 'groups'];

const INSIDE_JSON: Record<string, IdsInJson> = {
  entries: {
    column: 'details',
    renumber(details: Details, newId) {
      if (details.kindId) details.kindId = newId(details.kindId, 'templates');
    },
  },
  sheets: {
    column: 'data',
    renumber(stored: unknown, newId, { system }, kind) {
      const type = sheetType(String(system), kind && KINDS[kind].subject);
      if (!type?.renumber) return stored;
      const data = type.schema.parse(stored);
      type.renumber(data, (id) => newId(id));
      return data;
    },
  },
  views: {
    column: 'layout',
    renumber({ query }: ViewLayout, newId) {
      for (const filter of query.filters ?? []) {
        if (ENTRY_FILTERS.includes(filter.key))
          filter.anyOf &&= filter.anyOf.flatMap((id) => newId(Number(id)) ?? []);
      }
    },
  },
};

function renumberJson(shape: Shape, row: Row, numbering: Numbering): void {
  const inside = INSIDE_JSON[shape.name];
  const stored = inside && row[inside.column];
  if (!inside || typeof stored !== 'string' || stored === '{}') return;
  let changed = false;
  const newId: NewId = (id, table = 'entries') => {
    const next = numbering.newId(table, id);
    changed ||= next !== id;
    return next;
  };
  const value: unknown = JSON.parse(stored);
  const kind = numbering.kindOf(ownerOf(shape, row) ?? 0);
  const renumbered = inside.renumber(value as never, newId, row, kind) ?? value;
  if (changed) row[inside.column] = JSON.stringify(renumbered);
}

export function renumberLinks(text: string, { newLink }: Numbering): string {
  return replaceLinks(text, (link) =>
    link.id ? newLink(link as TextLink & { id: number }) : undefined,
  );
}

/** Changes the row in place. False if it cannot do without a row that did not come along. */
export function renumberRow(shape: Shape, row: Row, numbering: Numbering): boolean {
  renumberJson(shape, row, numbering);
  let whole = true;
  for (const { column, table, required } of shape.pointers) {
    const id = row[column];
    if (typeof id !== 'number') continue;
    row[column] = numbering.newId(table, id) ?? null;
    whole &&= !required || row[column] !== null;
  }
  for (const column of shape.columns) {
    const text = row[column];
    if (typeof text === 'string' && text.includes('[[#'))
      row[column] = renumberLinks(text, numbering);
  }
  return whole;
}
