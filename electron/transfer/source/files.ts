// Lists what a folder or a zip holds. A zip is read in memory, so no name in it can place a file.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { IMPORT_LIMITS } from '#shared/features/transfer/commands.ts';
import { isSourcePath } from '#shared/features/transfer/sourcePath.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { assertSize } from '#shared/values.ts';
import { onFile } from '#electron/core/file/failures.ts';
import type { Report } from '../report.ts';

export interface SourceFile {
  /** With forward slashes, from the root of the source. */
  path: string;
  size(): number;
  read(): Buffer;
}

function assertCount(files: number): void {
  if (files > IMPORT_LIMITS.files)
    throw new Refusal(`A source can hold at most ${countOf(IMPORT_LIMITS.files, 'file')}.`);
}

function assertDepth(path: string): void {
  if (path.split('/').length > IMPORT_LIMITS.folderDepth)
    throw new Refusal(`Folders can be nested at most ${IMPORT_LIMITS.folderDepth} deep.`);
}

export function fileOnDisk(location: string, path: string): SourceFile {
  return {
    path,
    size: () => onFile(location, () => statSync(location).size),
    read: () => onFile(location, () => readFileSync(location)),
  };
}

export function filesInFolder(root: string, report: Report): SourceFile[] {
  const files: SourceFile[] = [];
  const walk = (folder: string, prefix: string): void => {
    assertDepth(prefix);
    for (const item of onFile(folder, () => readdirSync(folder, { withFileTypes: true }))) {
      const [location, path] = [folder + sep + item.name, prefix + item.name];
      if (!isSourcePath(path)) continue;
      if (item.isDirectory()) walk(location, `${path}/`);
      else if (item.isFile()) assertCount(files.push(fileOnDisk(location, path)));
      else report.list('Symbolic links and special files are not followed', path);
    }
  };
  walk(root, '');
  return files;
}

export async function filesInZip(zip: SourceFile, maxBytes: number): Promise<SourceFile[]> {
  const { default: AdmZip } = await import('adm-zip');
  const unzipping = <Result>(work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const cause = messageOf(error).replace(/^ADM-ZIP: /, '');
      throw new Refusal(`${zip.path} is damaged, cut short or locked by a password (${cause}).`);
    }
  };
  assertSize(zip.path, zip.size(), maxBytes);
  const entries = unzipping(() => {
    const archive = new AdmZip(zip.read());
    assertCount(archive.getEntryCount());
    return archive.getEntries();
  });
  let unpacked = 0;
  return entries.flatMap((entry) => {
    const path = entry.entryName.replaceAll('\\', '/').replace(/^(?:\.?\/)+/, '');
    if (path.split('/').includes('..'))
      throw new Refusal(`${zip.path} holds "${path}", which leads out of the zip.`);
    if (entry.isDirectory || !isSourcePath(path)) return [];
    assertDepth(path);
    // The library inflates no more than the size that the zip declares.
    assertSize(`Unpacked, ${zip.path}`, (unpacked += entry.header.size), maxBytes);
    return { path, size: () => entry.header.size, read: () => unzipping(() => entry.getData()) };
  });
}
