// An ordinary write from outside carries a campaign's history on. A file that is copied over it
// brings an earlier history, or another.
import type { Store } from '../file/store.ts';
import { stepsTable } from '../tables.ts';
import type { RowOf } from '../file/table.ts';

type StepSummary = Pick<RowOf<typeof stepsTable>, 'id' | 'at' | 'label' | 'run'>;

/** Where a campaign's history stands. */
export interface HistoryPosition {
  /** How many steps it has ever had. */
  steps: number;
  latest?: StepSummary;
  firstEntry?: { id: number; uuid: string };
}

const STEP = 'SELECT id, at, label, run FROM steps';

export function historyPosition(store: Store): HistoryPosition {
  return {
    steps: store.value<number>("SELECT seq FROM sqlite_sequence WHERE name = 'steps'") ?? 0,
    latest: store.row(`${STEP} ORDER BY id DESC LIMIT 1`),
    firstEntry: store.row('SELECT id, uuid FROM entries ORDER BY id LIMIT 1'),
  };
}

/** A run of typing that goes on moves the time of its step. */
function isSameStep(then: StepSummary, now: StepSummary): boolean {
  if (now.at === then.at) return true;
  return (
    then.run !== null && now.at > then.at && (now.run === then.run || now.label === then.label)
  );
}

/** A step or an entry that is gone proves nothing, since ordinary writes delete both. */
export function descendsFrom(
  store: Store,
  { steps, latest, firstEntry }: HistoryPosition,
): boolean {
  const step = latest && store.row<StepSummary>(`${STEP} WHERE id = ?`, latest.id);
  const uuid = firstEntry && store.value('SELECT uuid FROM entries WHERE id = ?', firstEntry.id);
  if (latest && step && !isSameStep(latest, step)) return false;
  return historyPosition(store).steps >= steps && (!uuid || uuid === firstEntry?.uuid);
}
