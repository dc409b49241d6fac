import { extensionOf } from '#shared/model/file.ts';
import { Refusal } from '#shared/refusal.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import { fileOf } from '#electron/core/entries/files.ts';
import { isPicture, storeContent } from '#electron/core/entries/pictures.ts';
import { requireRef } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { entriesTable, filesTable } from '#electron/core/tables.ts';

function attach(store: Store, id: number, name: string, base64: string): void {
  const bytes = Buffer.from(base64, 'base64');
  const showedItself = fileOf(store, id)?.view === 'picture';
  const hash = storeContent(store, bytes);
  store.upsert(filesTable, { entry_id: id, hash, extension: extensionOf(name) });
  if (isPicture(bytes)) store.update(entriesTable, id, { picture: hash });
  else if (showedItself) store.update(entriesTable, id, { picture: null });
}

export const fileHandlers: Handlers<'file.' | 'players.file'> = {
  'file.add'({ store }, { name, base64, folderId }) {
    const id = createEntry(store, { kind: 'file', name, folderId });
    attach(store, id, name, base64);
    return { value: id, label: `Attach ${name}` };
  },

  'file.replace'({ store }, { id, name, base64 }) {
    const entry = requireRef(store, id);
    if (entry.kind !== 'file') throw new Refusal(`${entry.name} is not a file.`);
    attach(store, id, name, base64);
    return done(`Replace the file ${entry.name}`);
  },

  'file.get': ({ store }, { id }) => fileOf(store, requireRef(store, id).id) ?? null,

  'players.file'({ store, reader }, { id }) {
    const file = fileOf(store, reader.require(id).id);
    return file && reader.seesPicture(file.hash) ? file : null;
  },
};
