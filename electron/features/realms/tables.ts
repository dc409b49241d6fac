import { z } from 'zod';
import { moveAmount } from '#shared/features/realms/commands.ts';
import { QUEST_ENDS } from '#shared/features/realms/model.ts';
import { id, table } from '#electron/core/file/table.ts';

/** Its cause is a step or clock of a quest, the end of a quest, or an event. */
export const levelMovesTable = table(
  'level_moves',
  {
    id,
    /** The quest. An event's move has none. */
    entry_id: { schema: id.nullable(), isOwner: true },
    line_id: id.nullable(),
    quest_end: z.enum(QUEST_ENDS).nullable(),
    event_id: id.nullable(),
    realm_id: id,
    amount: moveAmount,
  },
  { title: 'Level moves of events' },
);
