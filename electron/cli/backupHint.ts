import { Refusal } from '#shared/refusal.ts';
import { isUnusable } from '#electron/core/file/failures.ts';
import { latestGoodBackup } from '#electron/features/backups/index.ts';

/** If a file was refused as unusable and has a good backup, adds how to restore it. */
export function withBackupHint(file: string, error: unknown): unknown {
  const backup = isUnusable(error) && latestGoodBackup(file);
  if (!backup) return error;
  const when = new Date(backup.at).toLocaleString('sv');
  return new Refusal(
    `${error.message.slice(0, -1)}; "arbiter restore" brings back its latest good backup, of ${when}.`,
  );
}
