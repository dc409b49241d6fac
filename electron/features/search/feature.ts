import { searchCommands } from '#shared/features/search/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { searchHandlers } from './search.ts';
import { tagWords } from './tags.ts';

export const search = defineFeature({
  commands: searchCommands,
  handlers: searchHandlers,
  index: tagWords,
});
