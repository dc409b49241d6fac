import { z } from 'zod';
import { type Realm, reason } from '#shared/model/entry.ts';
import type { Kind, List } from '#shared/model/kinds.ts';
import { patch, rowId, wholeNumber } from '#shared/values.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';
import { instant } from '#shared/model/instant.ts';
import { level } from '#shared/model/levels.ts';
import { MAX_LEVEL } from '#shared/model/levelScale.ts';
import { type Change, type Move, QUEST_ENDS, type Threshold } from './model.ts';

export interface Affected {
  id: number;
  kind: Kind;
  name: string;
  changes: { before: Figure; after: Figure }[];
}

export const moveAmount = wholeNumber('A move', -2 * MAX_LEVEL, 2 * MAX_LEVEL).refine(
  (amount) => amount !== 0,
  'A move of 0 would change nothing.',
);

const cause = z.union(
  [
    z.strictObject({ lineId: rowId }),
    z.strictObject({ questId: rowId, end: z.enum(QUEST_ENDS) }),
    z.strictObject({ eventId: rowId }),
  ],
  {
    error: `A cause is {lineId}, {eventId}, or {questId, end} with one of: ${QUEST_ENDS.join(', ')}.`,
  },
);

/** Moves that are supposed to happen, each at an instant. */
const tried = z
  .array(z.strictObject({ id: rowId, at: instant }))
  .max(500)
  .default([]);

export const realmCommands = {
  'realm.list': reads<Realm[]>()(nothing),
  /** By realm and list: how many entries stand in it, and the names of the first few. */
  'realm.census':
    reads<Record<number, Partial<Record<List, { count: number; names: string[] }>>>>()(nothing),
  'realm.whatIf': reads<{ total: number; entries: Affected[] }>()(() =>
    z.strictObject({ id: rowId, level, list: z.enum(['roster', 'items']), ...page }),
  ),
  /** The lines that the ledger will have after now, if the clock is advanced to `to`. */
  'realm.forecast': reads<Pick<Change, 'at' | 'level' | 'reason'>[]>()(() =>
    z.strictObject({ id: rowId, to: instant }),
  ),
  /** The forecast of every realm, by its id. */
  'realm.forecasts': reads<Record<number, Change[]>>()(() =>
    z.strictObject({ to: instant, tried }),
  ),
  /** Soonest first. Without `to`, they are those of the next two years. */
  'realm.thresholds': reads<Threshold[]>()(() =>
    z.strictObject({
      id: rowId.optional(),
      from: instant.optional(),
      to: instant.optional(),
      tried,
      limit: wholeNumber('The limit', 1, 500).default(100),
    }),
  ),
  /** A new ledger line, dated today unless `at` is given. */
  'realm.changeLevel': writes()(() =>
    z.strictObject({ id: rowId, level, reason: reason.default(''), at: instant.optional() }),
  ),
  /** Rewrites the line that is in force today. */
  'realm.correctLevel': writes()(() =>
    z.strictObject({ id: rowId, level, reason: reason.optional() }),
  ),
  'ledger.update': writes()(() =>
    z.strictObject({
      id: rowId,
      set: z.strictObject({ at: instant, level, reason }).partial(),
      base: patch.optional(),
    }),
  ),
  'ledger.remove': writes()(byId),

  /** The moves of a realm, a quest or an event. */
  'move.list': reads<Move[]>()(() =>
    z.strictObject({ realmId: rowId, questId: rowId, eventId: rowId }).partial(),
  ),
  'move.add': writes<number>()(() => z.strictObject({ cause, realmId: rowId, amount: moveAmount })),
  'move.update': writes()(() =>
    z.strictObject({
      id: rowId,
      set: z.strictObject({ amount: moveAmount }),
      base: patch.optional(),
    }),
  ),
  /** Books it today, whether or not its cause has happened. */
  'move.book': writes()(byId),
  'move.remove': writes()(byId),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    realms: typeof realmCommands;
  }
}
