import { campaignCommands } from '#shared/contract/campaign.ts';
import { entryCommands } from '#shared/contract/entries.ts';
import { fieldHandlers } from './entries/fields.ts';
import { entryHandlers } from './entries/handlers.ts';
import { pictureHandlers } from './entries/pictures.ts';
import { sheetHandlers } from './entries/sheets.ts';
import { shortcutHandlers } from './entries/shortcuts.ts';
import { trashHandlers } from './entries/trash.ts';
import { defineFeature, type Feature } from './feature.ts';
import { historyHandlers } from './history/handlers.ts';
import { campaignHandlers } from './campaignHandlers.ts';

const core = defineFeature({
  commands: { ...campaignCommands, ...entryCommands },
  handlers: {
    ...campaignHandlers,
    ...entryHandlers,
    ...fieldHandlers,
    ...historyHandlers,
    ...pictureHandlers,
    ...sheetHandlers,
    ...shortcutHandlers,
    ...trashHandlers,
  },
});

export type CommandTable = Required<Pick<Feature, 'commands' | 'handlers'>>;

/** The core's own commands and those of the features, by name. */
export function commandTable(features: Feature[]): CommandTable {
  const all = [core, ...features];
  return {
    commands: Object.assign({}, ...all.map((feature) => feature.commands)),
    handlers: Object.assign({}, ...all.map((feature) => feature.handlers)),
  };
}
