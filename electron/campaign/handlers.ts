import { transferHandlers } from '../transfer/handlers.ts';
import { fieldHandlers } from './entries/fields.ts';
import { entryHandlers } from './entries/handlers.ts';
import { pictureHandlers } from './entries/pictures.ts';
import { sheetHandlers } from './entries/sheets.ts';
import { trashHandlers } from './entries/trash.ts';
import type { Handlers } from './handler.ts';
import { historyHandlers } from './journal/handlers.ts';
import { timeHandlers } from './time/handlers.ts';
import { mapHandlers } from './maps/handlers.ts';
import { rollHandlers } from './rolls/handlers.ts';
import { tieHandlers } from './ties/handlers.ts';
import { plotHandlers } from './plots/handlers.ts';
import { linkHandlers } from './links/handlers.ts';
import { playerHandlers } from './players/handlers.ts';
import { shortcutHandlers } from './entries/shortcuts.ts';
import { templateHandlers } from './entries/templates.ts';
import { versionHandlers } from './versions/handlers.ts';
import { realmHandlers } from './realms/handlers.ts';
import { searchHandlers } from './search/search.ts';
import { campaignHandlers } from './settings/handlers.ts';
import { tableHandlers } from './tables/handlers.ts';
import { encounterHandlers } from './encounters/handlers.ts';
import { stageHandlers } from './stage/handlers.ts';
import { systemHandlers } from './systems/handlers.ts';
import { houseHandlers } from './house/handlers.ts';
import { worldHandlers } from './world/handlers.ts';

export const handlers: Handlers = {
  ...campaignHandlers,
  ...entryHandlers,
  ...fieldHandlers,
  ...historyHandlers,
  ...pictureHandlers,
  ...timeHandlers,
  ...mapHandlers,
  ...rollHandlers,
  ...tieHandlers,
  ...plotHandlers,
  ...linkHandlers,
  ...playerHandlers,
  ...shortcutHandlers,
  ...templateHandlers,
  ...versionHandlers,
  ...realmHandlers,
  ...searchHandlers,
  ...sheetHandlers,
  ...tableHandlers,
  ...encounterHandlers,
  ...stageHandlers,
  ...systemHandlers,
  ...houseHandlers,
  ...worldHandlers,
  ...transferHandlers,
  ...trashHandlers,
};
