import type { List } from '#shared/model/kinds.ts';
import { QUEST_STATUSES, SESSION_STATUSES } from '#shared/features/plots/model.ts';
import type { Column, Values } from '#shared/model/list.ts';
import type { FactRow } from '#electron/core/indexes/factRow.ts';
import type { Store } from '#electron/core/file/store.ts';
import { questHead, sessionHead } from './read.ts';

const shown = { type: 'text', standard: true, quickFilter: true } as const;

export const PLOT_COLUMNS: Partial<Record<List, Column[]>> = {
  quests: [
    { key: 'status', label: 'Status', group: 'Quest', ...shown },
    { key: 'stepsLeft', label: 'Steps left', group: 'Quest', type: 'number', standard: true },
  ],
  sessions: [
    { key: 'date', label: 'Date', group: 'Game session', ...shown },
    { key: 'status', label: 'Status', group: 'Game session', ...shown },
  ],
};

/** The values of those columns for one entry. */
export function plotFacts(store: Store, { id, kind }: FactRow): Values | undefined {
  if (kind === 'quest') {
    return {
      status: QUEST_STATUSES[questHead(store, id).status],
      stepsLeft: store.count("plot_lines WHERE entry_id = ? AND type = 'step' AND NOT done", id),
    };
  }
  if (kind !== 'session') return undefined;
  const { status, date } = sessionHead(store, id);
  return { status: SESSION_STATUSES[status], date: date ?? undefined };
}
