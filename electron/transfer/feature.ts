import { transferCommands } from '#shared/features/transfer/commands.ts';
import { defineFeature } from '#electron/core/feature.ts';
import { duplicate } from './duplicate.ts';
import { transferHandlers } from './handlers.ts';
import { keepingUnedited } from './batch/unedited.ts';
import * as tables from './tables.ts';

export const transfer = defineFeature({
  commands: transferCommands,
  handlers: { ...transferHandlers, duplicate },
  aroundRewrite: keepingUnedited,
  tables,
});
