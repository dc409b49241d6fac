import { Refusal } from '#shared/refusal.ts';
import { isUnusable } from '#electron/core/file/failures.ts';
import { latestGoodBackup } from '#electron/features/backups/index.ts';

/** Adds the way back to the refusal of a file that has a good backup. */
export function withOffer(file: string, error: unknown): unknown {
  const backup = isUnusable(error) && latestGoodBackup(file);
  if (!backup) return error;
  const when = new Date(backup.at).toLocaleString('sv');
  return new Refusal(
    `${error.message.slice(0, -1)}; "arbiter restore" brings back its latest good backup, of ${when}.`,
  );
}
