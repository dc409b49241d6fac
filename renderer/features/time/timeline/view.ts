import { clamp } from 'es-toolkit';
import type { Range } from '#shared/features/time/model.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { MAX_INSTANT } from '#shared/model/timeLimits.ts';

const SHORTEST = 5 * DAY;

export const spanOf = ({ from, to }: Range): number => to - from;

/** Where an instant lies in the view: 0 at its left edge and 1 at its right. */
export const shareOf = (view: Range, at: number): number => (at - view.from) / spanOf(view);

/** A view of this span that has `at` at the given share of its width, kept on the clock. */
export function viewAround(at: number, wantedSpan: number, share = 0.5): Range {
  const span = Math.round(clamp(wantedSpan, SHORTEST, 2 * MAX_INSTANT));
  const from = clamp(Math.round(at - share * span), -MAX_INSTANT, MAX_INSTANT - span);
  return { from, to: from + span };
}

/** A factor under 1 zooms in. What lies at `share` stays there. */
export function zoomed(view: Range, factor: number, share = 0.5): Range {
  return viewAround(view.from + share * spanOf(view), spanOf(view) * factor, share);
}

export function panned(view: Range, share: number): Range {
  return viewAround(view.from + share * spanOf(view), spanOf(view), 0);
}

/** The range with a margin, and never so short that a new campaign shows a single day. */
export function fitted(range: Range): Range {
  return viewAround((range.from + range.to) / 2, Math.max(spanOf(range) * 1.1, 90 * DAY));
}
