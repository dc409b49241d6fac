import { LISTED, type Store } from './store.ts';

export interface PictureContent {
  mediaType: string;
  bytes: Buffer;
}

/** With no regard for who is reading. What may reach players comes from `Reader.picture`. */
export function pictureContent(store: Store, hash: string): PictureContent | undefined {
  return store.row('SELECT media_type AS mediaType, bytes FROM pictures WHERE hash = ?', hash);
}

export const HASH = /[0-9a-f]{64}/g;

/** Reads every text in the file, undo's images and earlier versions included, for pictures' hashes. */
export function unusedPictures(store: Store): string[] {
  const unused = new Set(store.values<string>('SELECT hash FROM pictures'));
  const columns = store.rows<{ table: string; column: string }>(`
    SELECT t.name AS "table", c.name AS "column" FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.type IN ('TEXT', 'ANY') AND t.name != 'pictures'
    AND t.name NOT GLOB 'index_*' AND t.name NOT GLOB 'search_*'
    AND t.name || c.name NOT GLOB '*[^a-z0-9_]*'`);
  for (const { table, column } of columns) {
    if (unused.size === 0) break;
    const texts = store.database.prepare<[], string>(
      `SELECT "${column}" FROM "${table}" WHERE typeof("${column}") = 'text' AND octet_length("${column}") >= 64`,
    );
    for (const text of texts.pluck().iterate())
      for (const [hash] of text.matchAll(HASH)) unused.delete(hash);
  }
  return [...unused];
}

export function deletePictures(store: Store, hashes: string[]): void {
  store.run(`DELETE FROM pictures WHERE hash IN ${LISTED}`, JSON.stringify(hashes));
}
