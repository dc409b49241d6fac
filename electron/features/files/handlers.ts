import { extensionOf } from '#shared/model/file.ts';
import { countOf } from '#shared/text/numbers.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import { fileOf } from '#electron/core/entries/files.ts';
import { storeContent } from '#electron/core/entries/pictures.ts';
import { requireKind, requireRef } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { entriesTable, filesTable } from '#electron/core/tables.ts';
import { storeFile } from './storeFile.ts';

function attach(store: Store, id: number, name: string, hash: string): void {
  const showedItself = fileOf(store, id)?.view === 'picture';
  store.upsert(filesTable, { entry_id: id, hash, extension: extensionOf(name) });
  if (fileOf(store, id)?.view === 'picture') store.update(entriesTable, id, { picture: hash });
  else if (showedItself) store.update(entriesTable, id, { picture: null });
}

function addFile(store: Store, name: string, hash: string, folderId?: number | null): number {
  const id = createEntry(store, { kind: 'file', name, folderId });
  attach(store, id, name, hash);
  return id;
}

export const fileHandlers: Handlers<'file.' | 'players.file'> = {
  'file.add'({ store }, { name, base64, folderId }) {
    const hash = storeContent(store, Buffer.from(base64, 'base64'));
    return { value: addFile(store, name, hash, folderId), label: `Attach ${name}` };
  },

  'file.addFrom'({ store, each }, { files, folderId }) {
    const ids: number[] = [];
    each('Adding files', files, ({ name, path }) => {
      ids.push(addFile(store, name, storeFile(store, path), folderId));
    });
    const what = files.length > 1 ? countOf(files.length, 'file') : files[0]?.name;
    return { value: ids, label: `Attach ${what}` };
  },

  'file.replace'({ store }, { id, name, path }) {
    const entry = requireKind(store, id, 'file');
    attach(store, id, name, storeFile(store, path));
    return done(`Replace the file ${entry.name}`);
  },

  'file.get': ({ store }, { id }) => fileOf(store, requireRef(store, id).id) ?? null,

  'players.file'({ store, reader }, { id }) {
    const file = fileOf(store, reader.require(id).id);
    return file && reader.seesPicture(file.hash) ? file : null;
  },
};
