import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import type { DescribedBackup } from '#shared/features/backups/commands.ts';
import { formatOf, visit } from '#electron/core/file/connect.ts';
import { nextUndo } from '#electron/core/history/handlers.ts';
import { backupFolder, listBackups } from '#electron/core/file/backups/folder.ts';
import type { Backup } from '#shared/model/backup.ts';

function contentsOf(file: string, { name }: Backup): DescribedBackup['contents'] {
  const path = join(backupFolder(file), name);
  const [, contents] = attempt(() =>
    visit(path, (store) => {
      formatOf(store, path);
      return {
        // Two counts that indexes answer, where one with a condition would read every entry.
        entries: store.count('entries') - store.count('entries WHERE trashed_at IS NOT NULL'),
        lastStep: nextUndo(store)?.label ?? null,
      };
    }),
  );
  return contents;
}

/** Newest first. */
export function describeBackups(file: string): DescribedBackup[] {
  return listBackups(file).map((backup) => ({ ...backup, contents: contentsOf(file, backup) }));
}

/** Looks only at the header: a backup is verified when it is made, and again when it is restored. */
export function latestGoodBackup(file: string): Backup | undefined {
  return listBackups(file).find((backup) => contentsOf(file, backup));
}
