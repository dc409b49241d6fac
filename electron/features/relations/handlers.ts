import type { relationCommands } from '#shared/features/relations/commands.ts';
import type { HandlersOf } from '#electron/core/handler.ts';
import { playerRelationHandlers } from './players.ts';
import { familyOf } from './family.ts';
import { graphAround } from './graph.ts';
import { listHandlers } from './lists.ts';
import { placesInside } from './places.ts';
import { rankHandlers } from './ranks.ts';
import { editHandlers } from './relations.ts';

export const relationHandlers: HandlersOf<typeof relationCommands> = {
  ...editHandlers,
  ...listHandlers,
  ...rankHandlers,
  ...playerRelationHandlers,
  'relation.graph': ({ store }, query) => graphAround(store, query),
  'relation.family': ({ store }, query) => familyOf(store, query),
  'place.inside': ({ store }, query) => placesInside(store, query),
};
