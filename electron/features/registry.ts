import { transferHandlers } from '#electron/transfer/handlers.ts';
import { fieldHandlers } from '#electron/core/entries/fields.ts';
import { entryHandlers } from '#electron/core/entries/handlers.ts';
import { pictureHandlers } from '#electron/core/entries/pictures.ts';
import { sheetHandlers } from '#electron/core/entries/sheets.ts';
import { trashHandlers } from '#electron/core/entries/trash.ts';
import type { Handlers } from '#electron/core/handler.ts';
import { historyHandlers } from '#electron/core/journal/handlers.ts';
import { timeHandlers } from './time/handlers.ts';
import { mapHandlers } from './maps/handlers.ts';
import { randomTableHandlers } from './randomTables/handlers.ts';
import { tieHandlers } from './relations/handlers.ts';
import { plotHandlers } from './plots/handlers.ts';
import { linkHandlers } from './writing/handlers.ts';
import { playerHandlers } from './players/handlers.ts';
import { shortcutHandlers } from '#electron/core/entries/shortcuts.ts';
import { templateHandlers } from './templates/handlers.ts';
import { versionHandlers } from './versions/handlers.ts';
import { realmHandlers } from './realms/handlers.ts';
import { searchHandlers } from './search/search.ts';
import { campaignHandlers } from '#electron/core/settings/handlers.ts';
import { tableHandlers } from './lists/handlers.ts';
import { encounterHandlers } from './encounters/handlers.ts';
import { playHandlers } from './play/handlers.ts';
import { systemHandlers } from './systems/handlers.ts';
import { houseHandlers } from './charts/handlers.ts';
import { worldHandlers } from './world/handlers.ts';

export const handlers: Handlers = {
  ...campaignHandlers,
  ...entryHandlers,
  ...fieldHandlers,
  ...historyHandlers,
  ...pictureHandlers,
  ...timeHandlers,
  ...mapHandlers,
  ...randomTableHandlers,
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
  ...playHandlers,
  ...systemHandlers,
  ...houseHandlers,
  ...worldHandlers,
  ...transferHandlers,
  ...trashHandlers,
};
