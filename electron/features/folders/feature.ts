import { folderCommands } from '#shared/features/folders/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { folderHandlers } from './handlers.ts';
import { findFolderLoop } from './loops.ts';
import { treeOrder } from './order.ts';

export const folders = defineFeature({
  commands: folderCommands,
  handlers: folderHandlers,
  index: treeOrder,
  findLoop: findFolderLoop,
});
