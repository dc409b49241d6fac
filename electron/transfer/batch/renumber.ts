// Every place where a row can hold an id. Foreign keys and links are found by themselves; an id
// inside JSON needs a line in `INSIDE_JSON`.
import type { Details } from '#shared/model/entry.ts';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import type { ViewLayout } from '#shared/model/list.ts';
import { findMode } from '#shared/rules/encounter/modes.ts';
import { replaceLinks, type TextLink } from '#shared/markdown/links.ts';
import type { Live } from '#electron/features/encounters/read.ts';
import { NAMED_AFTER_ENTRY } from '#electron/features/players/index.ts';
import type { Row, Tables } from './batch.ts';
import { ownerOf, type Shape } from './shapes.ts';
import { renumberLive, renumberSheet } from './sheets.ts';

/** What tells how to read the JSON of an entry's rows. */
interface Owner {
  kind: Kind;
  mode?: string;
}

export interface Numbering {
  /** Undefined for a row that did not come along. */
  newId(table: string, id: number): number | undefined;
  /** Undefined leaves the link as it is. */
  newLink(link: TextLink & { id: number }): string | undefined;
  owners: Map<unknown, Owner>;
}

/** By their ids as they stand, so call it before any row is renumbered. */
export function ownersIn({ entries = [], encounters = [] }: Tables): Numbering['owners'] {
  const modes = new Map(encounters.map(({ entry_id, mode }) => [entry_id, String(mode)]));
  return new Map(entries.map(({ id, kind }) => [id, { kind: kind as Kind, mode: modes.get(id) }]));
}

type NewId = (id: number, table?: string) => number | undefined;

interface IdsInJson {
  column: string;
  /** Changes the parsed value in place, or returns another. */
  renumber(value: never, newId: NewId, row: Row, owner: Owner | undefined): unknown;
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
    renumber: (stored: unknown, newId, { system }, owner) =>
      renumberSheet(stored, String(system), owner && KINDS[owner.kind].subject, newId),
  },
  combatants: {
    column: 'live',
    renumber(live: Live, newId, _, owner) {
      if (owner?.mode) renumberLive(live, findMode(owner.mode), newId);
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
  const owner = numbering.owners.get(ownerOf(shape, row));
  const renumbered = inside.renumber(value as never, newId, row, owner) ?? value;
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
    const named = NAMED_AFTER_ENTRY[shape.name];
    if (named?.pointer === column && row[column] === null) row[named.column] = named.hidden;
  }
  for (const column of shape.columns) {
    const text = row[column];
    if (typeof text === 'string' && text.includes('[[#'))
      row[column] = renumberLinks(text, numbering);
  }
  return whole;
}
