import { transferHandlers } from '../transfer/handlers.ts';
import { fieldHandlers } from './entries/fields.ts';
import { entryHandlers } from './entries/handlers.ts';
import { pictureHandlers } from './entries/pictures.ts';
import { relationHandlers } from './entries/relations.ts';
import { sheetHandlers } from './entries/sheets.ts';
import { trashHandlers } from './entries/trash.ts';
import type { Handlers } from './handler.ts';
import { historyHandlers } from './journal/handlers.ts';
import { realmHandlers } from './realms/handlers.ts';
import { searchHandlers } from './search/search.ts';
import { chartHandlers } from './settings/charts.ts';
import { campaignHandlers } from './settings/handlers.ts';
import { tableHandlers } from './tables/handlers.ts';

export const handlers: Handlers = {
  ...campaignHandlers,
  ...chartHandlers,
  ...entryHandlers,
  ...fieldHandlers,
  ...historyHandlers,
  ...pictureHandlers,
  ...realmHandlers,
  ...relationHandlers,
  ...searchHandlers,
  ...sheetHandlers,
  ...tableHandlers,
  ...transferHandlers,
  ...trashHandlers,
};
