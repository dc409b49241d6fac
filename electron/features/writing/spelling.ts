import { queryWords } from '#shared/text/fold.ts';
import type { Store } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { spellingLanguagesTable, spellingWordsTable } from './tables.ts';

const ENGLISH = 'en';

/** A plural or a possessive counts as the name. */
function isInAName(store: Store, word: string): boolean {
  const key = queryWords(word).join(' ');
  const terms = `words: ("${key}" OR "${key.replace(/s$/, '')}")`;
  return store.value('SELECT 1 FROM search_names(?) LIMIT 1', terms) !== undefined;
}

export const spellingHandlers: Handlers<'spelling.'> = {
  'spelling.get': ({ store }) => ({
    on: store.find(spellingLanguagesTable, { id: ENGLISH })?.switched_on !== 0,
    words: store.all(spellingWordsTable, { language: ENGLISH }, 'word').map(({ word }) => word),
  }),
  'spelling.names': ({ store }, { words }) => words.filter((word) => isInAName(store, word)),
  'spelling.switch'({ store }, { on }) {
    store.upsert(spellingLanguagesTable, { id: ENGLISH, switched_on: Number(on) });
    return done(`Switch spell check ${on ? 'on' : 'off'}`);
  },
  'spelling.add'({ store }, { word }) {
    store.upsert(spellingWordsTable, { language: ENGLISH, word });
    return done(`Add “${word}” to the dictionary`);
  },
  'spelling.remove'({ store }, { word }) {
    store.delete(spellingWordsTable, { language: ENGLISH, word });
    return done(`Remove “${word}” from the dictionary`);
  },
};
