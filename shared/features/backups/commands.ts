import { z } from 'zod';
import { reads, nothing } from '#shared/contract/command.ts';
import type { Backup } from '#shared/model/backup.ts';
import { path } from '#shared/contract/app.ts';

export interface DescribedBackup extends Backup {
  /** Null when this version cannot read it. */
  contents: { entries: number; lastStep: string | null } | null;
}

/** Something about a campaign's file that its user has to know. */
export interface Trouble {
  file: string;
  message: string;
  /** While a file is `unusable` nothing is saved to it. An `incomplete` backup waits for `trouble.proceed`. */
  kind: 'unusable' | 'incomplete' | 'notice';
  /** The latest good backup, where going back to it would help. */
  offer?: Backup;
}

const oneBackup = z.strictObject({ file: path, name: z.string() });

/** These work on files, so none of them is journalled. */
export const backupCommands = {
  /** Of the open campaign, newest first. */
  'backup.list': reads<{
    file: string;
    folder: string;
    busy: boolean;
    backups: DescribedBackup[];
  }>()(nothing),
  /** Answers at once. `backup.list` is busy until the backup is made. */
  'backup.start': reads<null>()(nothing),
  /** Opens the restored campaign, and gives the path at which what it replaced is kept. */
  'backup.restore': reads<string | null>()(() => oneBackup),
  /** Makes a campaign of its own from a backup, and opens it. */
  'backup.openCopy': reads<null>()(() => oneBackup),
  'trouble.get': reads<Trouble | null>()(nothing),
  /** Opens or restores the backup that was refused as incomplete, with stand-ins for its lost pictures. */
  'trouble.proceed': reads<null>()(nothing),
  'trouble.dismiss': reads<null>()(nothing),
};

declare module '#shared/contract/index.ts' {
  interface AppCommandSets {
    backups: typeof backupCommands;
  }
}
