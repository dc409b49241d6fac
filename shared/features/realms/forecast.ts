// How a realm's level goes on. The clock books these changes, and the forecast only shows them.
import { clamp } from 'es-toolkit';
import type { Details } from '#shared/model/entry.ts';
import { type LedgerLine, levelAt, USUAL_DRIFT_DAYS } from '#shared/model/levels.ts';
import { MAX_LEVEL } from '#shared/model/levelScale.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { nextMultiple } from '#shared/rules/world/clock.ts';
import type { Change } from './model.ts';

/** A move of the story, at an instant when it will happen or is supposed to. */
export interface DatedMove {
  moveId: number;
  at: number;
  amount: number;
  reason: string;
  repeats?: boolean;
}

export const movedBy = (level: number, amount: number): number =>
  clamp(level + amount, -MAX_LEVEL, MAX_LEVEL);

/**
 * The changes after `from`, up to and with `to`. At one instant, a line that is already in the
 * ledger takes the place of drift, and moves come on top of either. An unset level never moves.
 */
export function changesAhead(
  { ledger, drift, moves }: { ledger: LedgerLine[]; drift: Details['drift']; moves: DatedMove[] },
  from: number,
  to: number,
): Change[] {
  const start = levelAt(ledger, from);
  if (start === null) return [];
  const { toward, days = USUAL_DRIFT_DAYS } = drift ?? {};
  // Latest first, so that the next is taken off the end.
  const lines = ledger.filter(({ at }) => at > from).reverse();
  const waiting = moves.toSorted((a, b) => b.at - a.at || b.moveId - a.moveId);
  const changes: Change[] = [];
  let level = start;
  const add = (change: Omit<Change, 'before'>): void => {
    changes.push({ ...change, before: level });
    level = change.level;
  };

  for (let at = from; ;) {
    const step = Math.sign((toward ?? level) - level);
    const driftsAt = step === 0 ? Infinity : nextMultiple(at, days * DAY);
    at = Math.min(driftsAt, lines.at(-1)?.at ?? Infinity, waiting.at(-1)?.at ?? Infinity);
    if (at > to) return changes;
    if (at === driftsAt && lines.at(-1)?.at !== at)
      add({ at, level: level + step, reason: 'Drift', source: 'drift' });
    for (let line = lines.at(-1); line?.at === at; lines.pop(), line = lines.at(-1))
      add({ at, level: line.level, reason: line.reason, source: 'ledger' });
    for (let move = waiting.at(-1); move?.at === at; waiting.pop(), move = waiting.at(-1)) {
      const { amount, reason, moveId, repeats } = move;
      const moved = movedBy(level, amount);
      // At the end of the scale, a daily event would fill the ledger with lines that say nothing.
      if (moved !== level || !repeats) add({ at, level: moved, reason, source: 'move', moveId });
    }
  }
}
