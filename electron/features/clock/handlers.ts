import { Refusal } from '#shared/refusal.ts';
import { formatSpan } from '#shared/text/spans.ts';
import type { Handlers } from '#electron/core/handler.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { campaignDate } from '#electron/core/settings/calendars.ts';
import { advanceClock } from './advance.ts';
import { fileReport, Notes } from '#electron/features/chronicle/index.ts';

export const clockHandlers: Handlers<'clock.'> = {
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
