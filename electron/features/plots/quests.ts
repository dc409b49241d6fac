import { assertFresh, done, type Handlers } from '#electron/core/handler.ts';
import { QUEST_STATUS, questHead, QUESTS, readQuest } from './read.ts';
import { questsTable } from './tables.ts';

const OPEN = `${QUESTS} WHERE e.kind = 'quest' AND e.trashed_at IS NULL AND ${QUEST_STATUS} = 'open'`;

export const questHandlers: Handlers<'quest.'> = {
  'quest.get': ({ store }, { id }) => readQuest(store, id),

  'quest.listOpen': ({ store }, { offset, limit }) => ({
    total: store.count(OPEN),
    quests: store
      .values<number>(`SELECT e.id FROM ${OPEN} ORDER BY e.id LIMIT ? OFFSET ?`, limit, offset)
      .map((id) => readQuest(store, id)),
  }),

  'quest.update'({ store }, { id, set, base }) {
    const quest = questHead(store, id);
    assertFresh(quest, base);
    if (set.status !== quest.status) {
      store.upsert(questsTable, { entry_id: id, status: set.status });
    }
    return done(`Mark ${quest.name} as ${set.status}`);
  },
};
