import { compact, once } from 'es-toolkit';
import { mayHoldNamedLink, writeLink, writeNamedLink } from '#shared/markdown/links.ts';
import { findRow } from '#electron/core/entries/read.ts';
import { deadLink, finderAmong, resolveLinks, unmasks } from '#electron/core/entries/linkNames.ts';
import { detached } from '../detached.ts';
import type { LoadTask } from '../reading.ts';
import { PICTURE_FILE } from '../source/names.ts';
import type { Ids } from './ids.ts';
import { isOurs, type ImportBatch, type Row, rowOf, type Version } from './batch.ts';
import { addPart, type WholeEntry } from './parts.ts';
import { type Numbering, rowsByEntry, renumberLinks, renumberRow } from './renumber.ts';
import { ownerOf, type Shape, type Shapes } from './shapes.ts';

/** A batch under this campaign's ids. Its rows are placed as they are asked for, and each only once. */
export interface Placed {
  /** The rows that belong to no entry. */
  unowned: Map<Shape, Row[]>;
  /** Takes the batch's entries, in the order of their ids. */
  whole(entry: Row): WholeEntry;
  /** Undefined unless the entry of the earlier text is new here. */
  version(version: Version): Version | undefined;
  /** Of the rows placed so far. */
  links: { resolved: number; unresolved: number };
  /** The highest id of a deleted entry to which a restored text still links. */
  lastDeleted(): number;
  /** For a text that is in no row. */
  resolveNames(text: string): string;
}

/** Gives every row its new id, and resolves each link to its entry or else keeps its words. */
export function place(
  { store, each, report }: LoadTask,
  shapes: Shapes,
  batch: ImportBatch,
  ids: Ids,
): Placed {
  const entries = batch.tables.entries ?? [];
  const links = { resolved: 0, unresolved: 0 };
  let lastDeleted = 0;
  const nameOf = (id: number): string => batch.outside.get(id)?.name ?? 'a deleted entry';

  const numbering: Numbering = {
    rowsOf: rowsByEntry(batch.tables, (head) => rowOf(batch, head)),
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
      lastDeleted = Math.max(lastDeleted, link.id);
      return undefined;
    },
  };

  const findNamed = finderAmong(store, () =>
    entries.map(({ id, name, aliases }) => ({
      id: ids.newId('entries', Number(id)) ?? 0,
      name: String(name),
      aliases: aliases === '[]' ? [] : JSON.parse(String(aliases)),
    })),
  );
  const newNames = once(
    () => new Map(entries.map(({ id, name }) => [ids.newId('entries', Number(id)), String(name)])),
  );
  const targets = new Map<string, { id: number; name: string } | null>();
  function targetOf(name: string): { id: number; name: string } | null {
    let target = targets.get(name);
    if (target === undefined) {
      const id = findNamed(name);
      target = id ? { id, name: newNames().get(id) ?? findRow(store, id)?.name ?? '' } : null;
      targets.set(detached(name), target);
    }
    return target;
  }
  // In Arbiter's own exports, a link that went by a name is meant to stay one.
  const resolveNames = (text: string, ours: boolean): string => {
    const resolved = resolveLinks(text, (name, link) => {
      const target = ours ? null : targetOf(name);
      if (target && unmasks(link, target.name)) {
        // It works for the game master as it is.
        links.resolved += 1;
        return undefined;
      }
      // A missing picture keeps its mark, and is reported as a picture.
      if (target || PICTURE_FILE.test(name)) return target?.id;
      report.list('Links that lead nowhere keep their words', name);
      links.unresolved += 1;
      return undefined;
    });
    links.resolved += resolved.resolved;
    return resolved.text;
  };

  // An imported note is exported with its links as they were typed, some of them by an alias.
  const asTyped = new Set(batch.tables.note_files?.map(({ entry_id }) => entry_id));
  const reportLost = ({ name }: Shape): void => {
    if (batch.outside.size === 0) report.list('Rows that point at nothing are left out', name);
  };
  function placedRow(shape: Shape, head: Row, ours: boolean): Row | undefined {
    const row = rowOf(batch, head);
    if (!renumberRow(shape, row, numbering)) {
      reportLost(shape);
      return undefined;
    }
    if (shape.numbered) row.id = ids.newId(shape.name, Number(row.id));
    for (const column of shape.markdown) {
      const text = row[column];
      if (typeof text === 'string' && mayHoldNamedLink(text))
        row[column] = resolveNames(text, ours);
    }
    return row;
  }

  const unowned = new Map<Shape, Row[]>();
  const inBatch = new Set(entries.map(({ id }) => id));
  /** Each table's rows, the next entry's last. */
  const waiting = new Map<Shape, Row[]>();
  for (const shape of shapes.values()) {
    if (shape.name === 'entries') continue;
    const [owned, others]: [Row[], Row[]] = [[], []];
    each('Resolving links', batch.tables[shape.name] ?? [], (head) => {
      const owner = ownerOf(shape, head);
      if (owner === null) others.push(...compact([placedRow(shape, head, true)]));
      else if (inBatch.has(owner)) owned.push(head);
      else reportLost(shape);
    });
    if (others.length > 0) unowned.set(shape, others);
    if (owned.length > 0)
      waiting.set(shape, owned.sort((a, b) => Number(a.entry_id) - Number(b.entry_id)).reverse());
  }

  return {
    unowned,
    links,
    lastDeleted: () => lastDeleted,
    resolveNames: (text) => resolveNames(text, false),
    whole(head) {
      const ours = isOurs(head) && !asTyped.has(head.id);
      const entry = placedRow(shapes.get('entries') as Shape, head, ours) as Row;
      const whole: WholeEntry = { entry, parts: new Map() };
      for (const [shape, heads] of waiting) {
        while (heads.at(-1)?.entry_id === head.id) {
          const row = placedRow(shape, heads.pop() as Row, ours);
          if (row) addPart(whole, shape, row);
        }
      }
      return whole;
    },
    version({ entry_id: id, at, text }) {
      const entry_id = inBatch.has(id) && ids.newId('entries', id);
      if (!entry_id || ids.known.has(id) || ids.merged.has(id)) return undefined;
      // The links of earlier texts are not the campaign's, and are not counted.
      const counted = { ...links };
      const version = { entry_id, at, text: renumberLinks(text, numbering) };
      Object.assign(links, counted);
      return version;
    },
  };
}
