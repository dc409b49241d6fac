import { once } from 'es-toolkit';
import { mayHoldNamedLink, writeLink, writeNamedLink } from '#shared/markdown/links.ts';
import { findRow } from '#electron/core/entries/read.ts';
import type { Context } from '#electron/core/handler.ts';
import { deadLink, finderAmong, resolveLinks, unmasks } from '#electron/core/entries/linkNames.ts';
import type { Report } from '../report.ts';
import { PICTURE_FILE } from '../source/names.ts';
import type { Ids } from './ids.ts';
import { isOurs, type ImportBatch, type Row, type Version } from './batch.ts';
import { addPart, type WholeEntry } from './parts.ts';
import { type Numbering, rowsByEntry, renumberLinks, renumberRow } from './renumber.ts';
import { ownerOf, type Shape, type Shapes } from './shapes.ts';

/** A batch under this campaign's ids. */
export interface Placed {
  /** By their ids in the batch. */
  wholes: Map<number, WholeEntry>;
  /** The rows that belong to no entry. */
  unowned: Map<Shape, Row[]>;
  links: { resolved: number; unresolved: number };
  /** The earlier texts of the entries that are new here. */
  versions: Version[];
  /** The highest id of a deleted entry to which a restored text still links. */
  lastDeleted: number;
  /** For a text that is in no row. */
  resolveNames(text: string): string;
}

/** Gives every row its new id, and resolves each link to its entry or else keeps its words. */
export function place(
  { store, each }: Pick<Context, 'store' | 'each'>,
  shapes: Shapes,
  batch: ImportBatch,
  ids: Ids,
  report: Report,
): Placed {
  const entries = batch.tables.entries ?? [];
  const wholes = new Map(entries.map((entry) => [Number(entry.id), { entry, parts: new Map() }]));
  const links = { resolved: 0, unresolved: 0 };
  const placed: Placed = {
    wholes,
    unowned: new Map(),
    links,
    versions: [],
    lastDeleted: 0,
    resolveNames: (text) => resolveNames(text, false),
  };
  const nameOf = (id: number): string =>
    String(wholes.get(id)?.entry.name ?? batch.outside.get(id)?.name ?? 'a deleted entry');

  const numbering: Numbering = {
    rowsOf: rowsByEntry(batch.tables),
    newId(table, id) {
      const found = ids.newId(table, id);
      if (!found && table === 'entries' && batch.outside.has(id))
        report.list(
          'Not in this campaign, so places, relations and combatants lose them',
          nameOf(id),
        );
      return found;
    },
    newLink(link) {
      const id = ids.newId('entries', link.id);
      if (id) {
        links.resolved += 1;
        return id === link.id ? undefined : writeLink({ ...link, id });
      }
      if (batch.outside.has(link.id)) return writeNamedLink({ ...link, name: nameOf(link.id) });
      links.unresolved += 1;
      if (!ids.kept || !batch.whole) return deadLink(link);
      placed.lastDeleted = Math.max(placed.lastDeleted, link.id);
      return undefined;
    },
  };

  const findNamed = finderAmong(
    store,
    entries.map(({ id, name, aliases }) => ({
      id: ids.newId('entries', Number(id)) ?? 0,
      name: String(name),
      aliases: aliases === '[]' ? [] : JSON.parse(String(aliases)),
    })),
  );
  const newNames = once(
    () => new Map(entries.map(({ id, name }) => [ids.newId('entries', Number(id)), String(name)])),
  );
  const nameHere = (id: number): string => newNames().get(id) ?? findRow(store, id)?.name ?? '';
  // In Arbiter's own exports, a link that went by a name is meant to stay one.
  const resolveNames = (text: string, ours: boolean): string => {
    const resolved = resolveLinks(text, (name, link) => {
      const id = ours ? undefined : findNamed(name);
      if (id && unmasks(link, nameHere(id))) {
        // It works for the game master as it is.
        links.resolved += 1;
        return undefined;
      }
      // A missing picture keeps its mark, and is reported as a picture.
      if (id || PICTURE_FILE.test(name)) return id;
      report.list('Links that lead nowhere keep their words', name);
      links.unresolved += 1;
      return undefined;
    });
    links.resolved += resolved.resolved;
    return resolved.text;
  };

  // An imported note is exported with its links as they were typed, some of them by an alias.
  const asTyped = new Set(batch.tables.note_files?.map(({ entry_id }) => entry_id));
  for (const shape of shapes.values()) {
    const unowned: Row[] = [];
    each('Resolving links', batch.tables[shape.name] ?? [], (row) => {
      const ownerId = ownerOf(shape, row);
      const whole = wholes.get(ownerId ?? 0);
      if ((ownerId !== null && !whole) || !renumberRow(shape, row, numbering)) {
        if (batch.outside.size === 0)
          report.list('Rows that point at nothing are left out', shape.name);
        return;
      }
      if (shape.numbered) row.id = ids.newId(shape.name, Number(row.id));
      for (const column of shape.markdown) {
        const text = row[column];
        if (typeof text === 'string' && mayHoldNamedLink(text))
          row[column] = resolveNames(
            text,
            !whole || (isOurs(whole.entry) && !asTyped.has(ownerId)),
          );
      }
      if (!whole) unowned.push(row);
      else if (row !== whole.entry) addPart(whole, shape, row);
    });
    if (unowned.length > 0) placed.unowned.set(shape, unowned);
  }
  // The links of earlier texts are not the campaign's, and are not counted.
  const counted = { ...links };
  for (const { entry_id: id, at, text } of batch.versions ?? []) {
    const entry_id = wholes.has(id) && ids.newId('entries', id);
    if (!entry_id || ids.known.has(id) || ids.merged.has(id)) continue;
    placed.versions.push({ entry_id, at, text: renumberLinks(text, numbering) });
  }
  Object.assign(links, counted);
  return placed;
}
