import { z } from 'zod';
import { type Realm, reason } from '#shared/model/entry.ts';
import type { Kind, List } from '#shared/model/kinds.ts';
import { patch, rowId } from '#shared/values.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';
import { instant } from '#shared/model/instant.ts';
import { level } from '#shared/model/levels.ts';

export interface Affected {
  id: number;
  kind: Kind;
  name: string;
  changes: { before: Figure; after: Figure }[];
}

export const realmCommands = {
  'realm.list': reads<Realm[]>()(nothing),
  /** By realm and list: how many entries stand in it, and the names of the first few. */
  'realm.census':
    reads<Record<number, Partial<Record<List, { count: number; names: string[] }>>>>()(nothing),
  'realm.whatIf': reads<{ total: number; entries: Affected[] }>()(
    z.strictObject({ id: rowId, level, list: z.enum(['roster', 'items']), ...page }),
  ),
  /** A new ledger line, dated today unless `at` is given. */
  'realm.changeLevel': writes()(
    z.strictObject({ id: rowId, level, reason: reason.default(''), at: instant.optional() }),
  ),
  /** Rewrites the line that is in force today. */
  'realm.correctLevel': writes()(z.strictObject({ id: rowId, level, reason: reason.optional() })),
  'ledger.update': writes()(
    z.strictObject({
      id: rowId,
      set: z.strictObject({ at: instant, level, reason }).partial(),
      base: patch.optional(),
    }),
  ),
  'ledger.remove': writes()(byId),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    realms: typeof realmCommands;
  }
}
