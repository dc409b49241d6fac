import type { worldCommands } from '#shared/features/world/commands.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { formatSpan } from '#shared/text/spans.ts';
import type { HandlersOf } from '#electron/core/handler.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { campaignDate } from '#electron/core/settings/calendars.ts';
import { advanceClock } from './advance.ts';
import { chronicleHandlers, fileReport, Notes } from './chronicle.ts';
import { deedHandlers } from './deeds.ts';
import { LISTED } from '#electron/core/file/store.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import { StoredWorld } from './storedWorld.ts';

export const worldHandlers: HandlersOf<typeof worldCommands> = {
  ...chronicleHandlers,
  ...deedHandlers,

  'world.inquire'(context, { inquiry: id, actorId, given }) {
    const inquiry = systemsOn(context.store)
      .flatMap(({ inquiries = [] }) => inquiries)
      .find((known) => known.id === id);
    if (!inquiry) throw new Refusal(`There is no inquiry named "${id}".`);
    const world = new StoredWorld(context);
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

  'clock.advance'(context, { to, seconds = 0, ...options }) {
    const { store } = context;
    const at = campaignNow(store);
    const target = to ?? at + seconds;
    if (target <= at)
      throw new Refusal(
        `The clock only runs forward, and it is already ${campaignDate(store, at)}.`,
      );
    const notes = new Notes();
    const until = advanceClock(context, target, { ...options, notes, summarise: true });
    const stopped = until < target ? ', stopping for a decision' : '';
    const label = `Advance the clock by ${formatSpan(until - at)}${stopped}`;
    return { label, value: fileReport(store, { label, at, until, notes }) };
  },
};
