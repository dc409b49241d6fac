// Makes a campaign of a backup's file, by putting its pictures back into it.
import { hash } from 'node:crypto';
import { dirname, join } from 'node:path';
import { uniq } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { HASH, filePieces, insertPicture, textColumns } from '../pictures.ts';
import type { Store } from '../store.ts';
import { namesIn, realFile } from './folder.ts';
import {
  hasPicturesApart,
  holds,
  type PictureApart,
  pictureFolderIn,
  picturesApart,
} from './pictures.ts';
import type { OnProgress } from './take.ts';

/** A PNG of a red cross on grey. */
const STAND_IN = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAADAAAAAwAQMAAABtzGvEAAAABlBMVEXMzMy7MzNRgyazAAAACXBIWXMAAAsTAAALEwEAmpwYAAAAbUlEQVQYla3QsQ2DQBBE0YewdAniOuBcgiugJkICAkqjFEogJLTuvHIFbDLSav/MaHl0XrwxsqBwI+/dhXT0J/ozHeiuvFfiLg3c5ibz1qRUjFwxUsX+Ess4CSDwn1lYR1DERomoNLFi4PPsA77Z9Btbv3ik9QAAAABJRU5ErkJggg==',
  'base64',
);

export interface Completion {
  /** Puts a stand-in where a picture cannot be found, instead of refusing. That leaves the indexes stale. */
  withoutLost?: boolean;
  /** Called before giving up on a picture. It may put a good copy beside the file. */
  rescue?: (picture: PictureApart) => void;
  progress?: OnProgress;
}

/** Beside the file, in the backups of a campaign beside it, and where they were when it was made. */
function foldersToSearch(store: Store): string[] {
  const here = dirname(realFile(store.database.name));
  const others = namesIn(here).filter((name) => name.endsWith('.backups'));
  return uniq([
    ...[here, ...others.map((name) => join(here, name))].map(pictureFolderIn),
    // A file from elsewhere must not make Windows call a server.
    ...store
      .values<string>('SELECT path FROM pictures_folder')
      .filter((path) => !/^[\\/]{2}/.test(path)),
  ]);
}

/** Under its own hash, so that the true picture can be added again. Undo's images change with the rest. */
function useStandIn(store: Store, lost: Set<string>): void {
  const standIn = hash('sha256', STAND_IN);
  insertPicture(store, standIn, 'image/png', [STAND_IN]);
  store.database.function('without_lost', (text) =>
    typeof text === 'string'
      ? text.replace(HASH, (found) => (lost.has(found) ? standIn : found))
      : text,
  );
  for (const { table, column } of textColumns(store))
    store.run(
      `UPDATE OR REPLACE "${table}" SET "${column}" = without_lost("${column}")
       WHERE "${column}" != without_lost("${column}")`,
    );
}

/** Does nothing to a file that is whole, or if it refuses. `name` is what a refusal calls the file. */
export function complete(
  store: Store,
  name: string,
  { withoutLost, rescue, progress }: Completion = {},
): void {
  if (!hasPicturesApart(store)) return;
  const folders = foldersToSearch(store);
  const search = (picture: PictureApart): string | undefined =>
    folders.find((folder) => holds(folder, picture));
  const found = picturesApart(store).map((picture, done, { length }) => {
    progress?.('Checking pictures', done, length);
    const folder = search(picture);
    if (!folder) rescue?.(picture);
    return { ...picture, folder: folder ?? search(picture) };
  });
  const lost = new Set(found.filter(({ folder }) => !folder).map((picture) => picture.hash));
  if (lost.size > 0 && !withoutLost)
    throw new Refusal(
      `${name} lacks ${countOf(lost.size, 'picture or file', 'pictures or files')}. A backup keeps them in the folder "pictures" among the campaign’s backups; put a good copy of that folder beside it.`,
      'incomplete',
    );
  const fill = store.database.transaction(() => {
    found.forEach(({ folder, hash: key, mediaType, size }, done) => {
      progress?.('Restoring pictures', done, found.length);
      if (folder) insertPicture(store, key, mediaType, filePieces(join(folder, key), size));
    });
    store.database.exec(
      'DROP TABLE IF EXISTS pictures_apart; DROP TABLE IF EXISTS pictures_folder',
    );
    if (lost.size > 0) useStandIn(store, lost);
  });
  fill.immediate();
}
