import { LISTED, type Store } from './store.ts';

export function readPicture(
  store: Store,
  hash: string,
): { mediaType: string; base64: string } | undefined {
  const picture = store.row<{ mediaType: string; bytes: Buffer }>(
    'SELECT media_type AS mediaType, bytes FROM pictures WHERE hash = ?',
    hash,
  );
  return picture && { mediaType: picture.mediaType, base64: picture.bytes.toString('base64') };
}

const HASH = /[0-9a-f]{64}/g;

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
