import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from 'es-toolkit';
import filenamify from 'filenamify';
import { CAMPAIGN_EXTENSION, type FolderListing } from '#shared/contract/app.ts';
import { onFile } from '#electron/core/file/failures.ts';
import { typedPath } from '#electron/core/file/disk.ts';

export function campaignFile(folder: string, name: string): string {
  return join(typedPath(folder), filenamify(name, { replacement: '-' }) + CAMPAIGN_EXTENSION);
}

/** The folder itself, or the nearest one above it that exists. */
export function nearestFolder(path: string): string {
  let folder = typedPath(path);
  while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

/** The folders and campaigns in a folder. */
export function browse(path: string): FolderListing {
  const folder = nearestFolder(path);
  const items = onFile(folder, () => readdirSync(folder))
    .filter((name) => !name.startsWith('.'))
    .map((name) => {
      const [, status] = attempt(() => statSync(join(folder, name)));
      return { name, path: join(folder, name), isFolder: status?.isDirectory() ?? false };
    })
    .filter(({ name, isFolder }) => isFolder || name.toLowerCase().endsWith(CAMPAIGN_EXTENSION))
    .sort(
      (a, b) =>
        Number(a.isFolder) - Number(b.isFolder) ||
        a.name.localeCompare(b.name, undefined, { numeric: true }),
    );
  return { folder, parent: dirname(folder) === folder ? null : dirname(folder), items };
}
