// The rows that belong to no entry: the campaign's settings, its templates, events of its own.
import { isEqual } from 'es-toolkit';
import type { Store } from '#electron/core/file/store.ts';
import type { Report } from '../report.ts';
import type { Cell, Row } from './batch.ts';
import { addFolders } from './folders.ts';
import { contentOf } from './parts.ts';
import { inserter, selectRows, type Shape, type Shapes } from './shapes.ts';

const titleOf = ({ name, declared }: Shape): string => declared.title ?? name.replaceAll('_', ' ');

function likenessOf(shape: Shape, row: Row): string {
  const columns = shape.columns.filter((column) => !shape.declared.columns[column]?.toggled);
  return contentOf({ ...shape, columns }, row);
}

/** Adds the rows that are not here already. */
export function addCampaignRows(store: Store, unowned: Map<Shape, Row[]>, report: Report): void {
  /** By table and id, the stored row that stands for one of the source. */
  const twins = new Map<string, Cell | undefined>();
  for (const [shape, rows] of unowned) {
    if (shape.name === 'folders') addFolders(store, rows);
    if (shape.name === 'folders' || !shape.numbered) continue;
    const stored = selectRows(store, shape, shape.owner ? `${shape.owner} IS NULL` : 'TRUE');
    const byContent = Map.groupBy(stored.toReversed(), (row) => likenessOf(shape, row));
    const taken = new Set(stored.map(({ id }) => id));
    const insert = inserter(store, shape);
    for (const row of rows) {
      for (const { column, table } of shape.pointers)
        row[column] = twins.get(`${table} ${row[column]}`) ?? row[column];
      const twin = byContent.get(likenessOf(shape, row))?.pop();
      if (twin) twins.set(`${shape.name} ${row.id}`, twin.id);
      else if (taken.has(row.id))
        report.first.list(
          `Among the ${titleOf(shape)}, yours stay where the source differs`,
          String(row.name),
        );
      else {
        insert([row]);
        report.first.list('Also added, apart from any entry', titleOf(shape));
      }
    }
  }
}

/** Adds the rows whose keys are new here. One that differs from ours takes its place only with `replace`. */
export function addKeyedRows(
  store: Store,
  unowned: Map<Shape, Row[]>,
  replace: boolean,
  report: Report,
): void {
  for (const [shape, rows] of unowned) {
    if (!shape.declared.addedByKey) continue;
    const stored = new Map(selectRows(store, shape, 'TRUE').map((row) => [row.id, row]));
    for (const row of rows) {
      const twin = stored.get(row.id);
      if (twin && contentOf(shape, twin) === contentOf(shape, row)) continue;
      if (twin && !replace) {
        report.first.list(
          `Among the ${titleOf(shape)}, yours stay where the source differs`,
          String(row.id),
        );
        continue;
      }
      store.upsert(shape.declared, row);
      report.first.list(`This adds or updates ${titleOf(shape)}`, String(row.id));
    }
  }
}

/** Settings change the meaning of every entry, so they come all together or not at all. */
export function takeSettings(
  store: Store,
  shapes: Shapes,
  unowned: Map<Shape, Row[]>,
  allowed: boolean,
  report: Report,
): void {
  for (const shape of shapes.values()) {
    if (shape.numbered || shape.owner || shape.declared.addedByKey) continue;
    const rows = unowned.get(shape) ?? [];
    const [here, there] = [selectRows(store, shape, 'TRUE'), rows].map((side) =>
      side.map((row) => contentOf(shape, row)).sort(),
    );
    if (isEqual(here, there) || (shape.name === 'campaign' && rows.length === 0)) continue;
    const topic = allowed
      ? 'The campaign takes these settings from the source'
      : 'The campaign keeps these settings unless you choose to replace';
    report.first.list(topic, titleOf(shape));
    if (!allowed) continue;
    store.run(`DELETE FROM ${shape.name}`);
    inserter(store, shape)(rows);
  }
}
