import { Refusal } from '#shared/refusal.ts';
import { writeBody } from '#electron/core/entries/create.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';

function requireVersion(store: Store, id: number): { entryId: number; text: string } {
  const version = store.row<{ entryId: number; text: string }>(
    'SELECT entry_id AS entryId, text FROM versions WHERE id = ?',
    id,
  );
  if (!version) throw new Refusal('That version is no longer kept.');
  return version;
}

export const versionHandlers: Handlers<'version.'> = {
  'version.list': ({ store }, { id }) =>
    store.rows(
      'SELECT id, at, length(text) AS length FROM versions WHERE entry_id = ? ORDER BY id DESC',
      id,
    ),

  'version.get': ({ store }, { id }) => requireVersion(store, id).text,

  'version.restore'({ store }, { id }) {
    const { entryId, text } = requireVersion(store, id);
    const { name } = requireRow(store, entryId);
    writeBody(store, entryId, text);
    return done(`Restore an earlier text of ${name}`);
  },
};
