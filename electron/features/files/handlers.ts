import { extensionOf } from '#shared/model/file.ts';
import { Refusal } from '#shared/refusal.ts';
import { createEntry } from '#electron/core/entries/create.ts';
import { fileOf } from '#electron/core/entries/files.ts';
import { isPicture, storeContent } from '#electron/core/entries/pictures.ts';
import { requireRef } from '#electron/core/entries/read.ts';
import { pictureFrom } from '#electron/core/file/pictures.ts';
import type { Store } from '#electron/core/file/store.ts';
import { type Context, done, type Handlers } from '#electron/core/handler.ts';
import { entriesTable, filesTable } from '#electron/core/tables.ts';

function attach(store: Store, id: number, name: string, base64: string): void {
  const bytes = Buffer.from(base64, 'base64');
  const showedItself = fileOf(store, id)?.view === 'picture';
  const hash = storeContent(store, bytes);
  store.upsert(filesTable, { entry_id: id, hash, extension: extensionOf(name) });
  if (isPicture(bytes)) store.update(entriesTable, id, { picture: hash });
  else if (showedItself) store.update(entriesTable, id, { picture: null });
}

function readPiece({ store, reader }: Context, input: { id: number; offset: number }): string {
  const { id, name } = reader.isGameMaster ? requireRef(store, input.id) : reader.require(input.id);
  const file = fileOf(store, id);
  if (!file) throw new Refusal(`${name} holds no file.`);
  if (!reader.seesPicture(file.hash)) throw new Refusal(`${name} is a map that fog covers.`);
  return pictureFrom(store, file.hash, input.offset).toString('base64');
}

export const fileHandlers: Handlers<'file.' | 'players.file' | 'players.readFile'> = {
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
  'file.read': readPiece,

  'players.file': ({ store, reader }, { id }) => fileOf(store, reader.require(id).id) ?? null,
  'players.readFile': readPiece,
};
