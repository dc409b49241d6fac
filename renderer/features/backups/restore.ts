import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { call } from '#renderer/core/connection.ts';
import { complain, tell } from '#renderer/core/writes.ts';
import { dialog } from '#renderer/ui/dialog.ts';
import { keepTabs } from '#renderer/ui/workspace.ts';
import type { Backup } from '#shared/model/backup.ts';

/** Typing that cannot be saved is no obstacle: it stays on screen, to be saved to the restored campaign. */
export async function restore(file: string, { name }: Backup): Promise<void> {
  keepTabs.flush();
  await saveAllDrafts();
  try {
    const kept = await call('backup.restore', { file, name });
    dialog.set(null);
    tell(kept ? 'Restored. What it replaced is kept in the folder of backups.' : 'Restored.');
  } catch (error) {
    complain(error);
  }
}
