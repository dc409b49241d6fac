import type { Store } from './file/store.ts';
import { assertFresh, done, type Handlers } from './handler.ts';
import { checkCampaign } from './indexes/check.ts';
import { rebuildIndexes } from './indexes/refresh.ts';
import { nextRedo, nextUndo } from './history/handlers.ts';
import { campaignDate } from './settings/calendars.ts';
import { campaignTable } from './tables.ts';

function settingsOf(store: Store): { name: string; now: number } {
  return store.row('SELECT name, now FROM campaign') ?? { name: '', now: 0 };
}

export const campaignHandlers: Handlers<'campaign.'> = {
  'campaign.get': ({ store }) => ({
    ...settingsOf(store),
    undo: nextUndo(store)?.label ?? null,
    redo: nextRedo(store)?.label ?? null,
  }),

  'campaign.update'({ store }, { set, base }) {
    assertFresh(settingsOf(store), base);
    store.update(campaignTable, 1, set);
    return done(
      set.now === undefined
        ? `Rename the campaign to ${set.name}`
        : `Set the date to ${campaignDate(store, set.now)}`,
    );
  },

  'campaign.check'(context) {
    context.progress('Checking the file', 0, 0);
    return checkCampaign(context);
  },

  'campaign.reindex'(context) {
    rebuildIndexes(context);
    return done('Rebuild the indexes');
  },
};
