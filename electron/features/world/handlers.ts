import type { worldCommands } from '#shared/features/world/commands.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import type { HandlersOf } from '#electron/core/handler.ts';
import { LISTED } from '#electron/core/file/store.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import { StoredWorld } from './storedWorld.ts';

export const worldHandlers: HandlersOf<typeof worldCommands> = {
  'world.inquire'(context, { inquiry: id, actorId, given, levels }) {
    const inquiry = systemsOn(context.store)
      .flatMap(({ inquiries = [] }) => inquiries)
      .find((known) => known.id === id);
    if (!inquiry) throw new Refusal(`There is no inquiry named "${id}".`);
    const world = new StoredWorld(context);
    for (const { id: realmId, level } of levels) world.changeLevel(realmId, { level, reason: '' });
    return inquiry.answer(
      { world, actor: world.get(actorId) },
      parseOrRefuse(inquiry.input, given),
    );
  },

  'world.names': ({ store }, { ids }) =>
    store.rows(
      `SELECT id, name FROM entries WHERE id IN ${LISTED} AND trashed_at IS NULL ORDER BY sort_key(name)`,
      JSON.stringify(ids),
    ),
};
