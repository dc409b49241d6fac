import { playerCommands } from '#shared/features/players/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { knownWords } from '#electron/core/reader/playerText.ts';
import { bodyOf, fieldsOf } from '#electron/core/entries/read.ts';
import { playerHandlers } from './handlers.ts';

export const players = defineFeature({
  commands: playerCommands,
  handlers: playerHandlers,
  revealedWords: (store, id) => knownWords(bodyOf(store, id), fieldsOf(store, id)),
});
