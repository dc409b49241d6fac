import type { worldCommands } from '../../../shared/contract/world.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { formatSpan } from '../../../shared/text/spans.ts';
import type { HandlersOf } from '../handler.ts';
import { campaignNow } from '../settings/clock.ts';
import { campaignDate } from '../time/calendars.ts';
import { advanceClock } from './advance.ts';
import { chronicleHandlers, fileReport, Notes } from './chronicle.ts';
import { deedHandlers } from './deeds.ts';

export const worldHandlers: HandlersOf<typeof worldCommands> = {
  ...chronicleHandlers,
  ...deedHandlers,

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
