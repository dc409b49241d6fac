// Undo reaches back past a migration. This covers added columns; a migration that renames or drops
// a table or a column must also rewrite the rows that `changes` holds of it.
import { findLinks, linkedIds } from '#shared/markdown/links.ts';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import { sheetSchema } from '../entries/sheetData.ts';
import type { Context } from '../handler.ts';
import type { Change } from '../journal/journal.ts';
import { changesTable } from '../tables.ts';

/** Gives each remembered row the columns that its table has gained, with their defaults. */
export function addNewColumns({ store, journal }: Context): void {
  for (const name of store.values<string>('SELECT DISTINCT table_name FROM changes')) {
    store.run(
      `UPDATE changes SET image = ${journal.table(name).withDefaults('image')} WHERE table_name = ?`,
      name,
    );
  }
}

/**
 * Gives each sheet, stored or remembered, the fields that its system has gained. Readers count on a
 * stored sheet being whole. One that its system would now refuse is left as it is.
 */
export function addNewSheetFields({ store }: Context): void {
  store.database.function('whole_sheet', (data: string, system: string, kind: Kind | null) => {
    const sheet = kind && sheetSchema(system, KINDS[kind].subject).safeParse(JSON.parse(data)).data;
    return sheet ? JSON.stringify(sheet) : data;
  });
  // An entry that is gone is still remembered, with its kind.
  const kind = `coalesce(
    (SELECT kind FROM entries WHERE id = changes.image ->> 'entry_id'),
    (SELECT gone.image ->> 'kind' FROM changes gone WHERE gone.table_name = 'entries'
       AND gone.key = json_array(changes.image ->> 'entry_id') AND gone.image NOT NULL))`;
  store.database.exec(`
    UPDATE sheets SET data = whole_sheet(data, system, (SELECT kind FROM entries WHERE id = entry_id));
    UPDATE changes
      SET image = json_set(image, '$.data', whole_sheet(image ->> 'data', image ->> 'system', ${kind}))
      WHERE table_name = 'sheets' AND image NOT NULL;
    DELETE FROM touched;
  `);
}

/**
 * Files each text whose links a migration has resolved under the step that made the entry linked to,
 * as if it had been resolved then. Undoing that step then gives back the name, not a dead link.
 */
export function fileResolvedLinks({ store, journal }: Context): void {
  for (const { table, key, image } of store.rows<Change>(
    'SELECT table_name AS "table", key, image FROM touched',
  )) {
    const cells = Object.values(JSON.parse(journal.currentImage(table, key) ?? '{}'));
    const linked = linkedIds(cells.flatMap((cell) => findLinks(String(cell))));
    const madeIn = store.value<number | null>(
      `SELECT max(step_id) FROM json_each(?) linked
       CROSS JOIN changes c ON c.table_name = 'entries' AND c.key = json_array(linked.value)
       JOIN steps s ON s.id = c.step_id WHERE c.image IS NULL AND NOT s.undone`,
      JSON.stringify(linked),
    );
    // A text that was edited since then comes back as typed when that edit is undone.
    const editedSince = store.count(
      `changes c JOIN steps s ON s.id = c.step_id
       WHERE c.table_name = ? AND c.key = ? AND c.step_id >= ? AND NOT s.undone`,
      table,
      key,
      madeIn,
    );
    if (madeIn && !editedSince)
      store.insert(changesTable, { step_id: madeIn, table_name: table, key, image });
  }
}
