import { blockCommands } from '#shared/features/blocks/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { startFight } from './fight.ts';
import { rollInNote } from './roll.ts';

export const blocks = defineFeature({
  commands: blockCommands,
  handlers: { 'block.fight': startFight, 'block.roll': rollInNote },
});
