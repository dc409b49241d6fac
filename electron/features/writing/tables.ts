import { word } from '#shared/features/writing/commands.ts';
import { flag, table, text } from '#electron/core/file/table.ts';

export const spellingLanguagesTable = table(
  'spelling_languages',
  { id: text, switched_on: flag },
  { title: 'spell check switch' },
);

export const spellingWordsTable = table(
  'spelling_words',
  { language: text, word },
  { title: 'dictionary' },
);
