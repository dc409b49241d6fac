import type { QuickNote } from '#shared/features/play/commands.ts';
import { titleOf } from '#shared/features/plots/model.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Store } from '#electron/core/file/store.ts';
import { assertFresh, done, type Handlers } from '#electron/core/handler.ts';
import { entryNamed, resolveLinks, withLinkNames } from '#electron/core/entries/linkNames.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { nextPosition } from './log.ts';
import { ensureSession } from './state.ts';
import { quickNotesTable } from './tables.ts';

function requireNote(store: Store, id: number): QuickNote {
  const note = store.row<QuickNote>('SELECT id, at, text FROM quick_notes WHERE id = ?', id);
  if (!note) throw new Refusal('That quick note is no longer there.');
  return note;
}

const describe = (store: Store, text: string): string =>
  `the quick note “${titleOf({ text: withLinkNames(store, text) })}”`;

export function addQuickNote(store: Store, text: string): { value: number; label: string } {
  const { id } = ensureSession(store);
  const value = store.insert(quickNotesTable, {
    entry_id: id,
    position: nextPosition(store, id),
    at: campaignNow(store),
    text: resolveLinks(text, (name) => entryNamed(store, name)).text,
  });
  return { value, label: `Add ${describe(store, text)}` };
}

export const quickNoteHandlers: Handlers<'quickNote.'> = {
  'quickNote.add': ({ store }, { text }) => addQuickNote(store, text),

  'quickNote.update'({ store }, { id, set, base }) {
    assertFresh(requireNote(store, id), base);
    store.update(quickNotesTable, id, set);
    return done(`Change ${describe(store, set.text)}`);
  },

  'quickNote.remove'({ store }, { id }) {
    const { text } = requireNote(store, id);
    store.delete(quickNotesTable, id);
    return done(`Remove ${describe(store, text)}`);
  },

  'quickNote.list': ({ store }, query) => ({
    total: store.count('quick_notes WHERE entry_id = ?', query.id),
    notes: store.rows(
      'SELECT id, at, text FROM quick_notes WHERE entry_id = @id ORDER BY id DESC LIMIT @limit OFFSET @offset',
      query,
    ),
  }),
};
