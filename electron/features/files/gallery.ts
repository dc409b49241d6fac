import type { GalleryPicture } from '#shared/features/files/commands.ts';
import { fold } from '#shared/text/fold.ts';
import { requireRef } from '#electron/core/entries/read.ts';
import type { Handlers } from '#electron/core/handler.ts';

const USES = 'index_pictures i JOIN entries e ON e.id = i.entry_id';
const OWN_FILE_FIRST = "e.kind != 'file', e.id";

export const galleryHandlers: Handlers<'gallery.'> = {
  'gallery.page'({ store }, { text, offset, limit }) {
    // A text may name a picture that the campaign does not hold.
    const hashes = store.values<string>(
      `SELECT hash FROM ${USES} WHERE hash IN (SELECT hash FROM pictures)
       AND (@text = '' OR instr(fold(e.name), @text)) GROUP BY hash ORDER BY min(e.id) DESC, hash`,
      { text: fold(text.trim()) },
    );
    const named = (hash: string): GalleryPicture => ({
      hash,
      name:
        store.value(`SELECT name FROM ${USES} WHERE hash = +? ORDER BY ${OWN_FILE_FIRST}`, hash) ??
        '',
    });
    return { total: hashes.length, pictures: hashes.slice(offset, offset + limit).map(named) };
  },

  'gallery.uses'({ store }, { hash, offset, limit }) {
    // A picture's own file may also be linked or embedded, like any entry.
    const ids = store.values<number>(
      `SELECT id FROM entries e WHERE trashed_at IS NULL AND id IN (
         SELECT entry_id FROM index_pictures WHERE hash = @hash
         UNION SELECT source_id FROM files JOIN index_links ON target_id = entry_id WHERE hash = @hash
       ) ORDER BY ${OWN_FILE_FIRST}`,
      { hash },
    );
    const entries = ids.slice(offset, offset + limit).map((id) => requireRef(store, id));
    return { total: ids.length, entries };
  },
};
