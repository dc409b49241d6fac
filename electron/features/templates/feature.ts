import { templateCommands } from '#shared/features/templates/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { templateHandlers } from './handlers.ts';
import { ownKindFacts } from './facts.ts';

export const templates = defineFeature({
  commands: templateCommands,
  handlers: templateHandlers,
  facts: ownKindFacts,
});
