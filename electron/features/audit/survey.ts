import { mapValues, memoize } from 'es-toolkit';
import { KINDS } from '#shared/model/kinds.ts';
import { sheetType } from '#shared/rules/loadedSystems.ts';
import { requireRow, sheetsOf } from '#electron/core/entries/read.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import { StoredEntry } from '#electron/core/indexes/storedEntry.ts';
import { systemsOn } from '#electron/core/settings/systems.ts';
import { StoredWorld } from '#electron/features/world/index.ts';
import { distinct, INSPECTORS } from './findings.ts';
import type { Problem } from './inspector.ts';
import { toProblem, WATCHED } from './sheets.ts';

export interface Listed {
  entryId: number;
  text: string;
}

const IS_ACCEPTED = `EXISTS (SELECT 1 FROM audit_accepted a
  WHERE a.entry_id = f.entry_id AND a.check_name = f.check_name AND a.text = f.text)`;

/** All findings as they stand: those in the index, and those that take other entries to find. */
export class Survey {
  readonly #store: Store;
  /** The ids of the rule systems that are on, as JSON. The empty id stands for findings of no system. */
  readonly #systems: string;
  readonly #live: (Listed & { problem: Problem; accepted: boolean })[] = [];
  /** By inspector. */
  readonly #problemsOf: Record<string, (id: number) => Problem[]>;

  constructor(context: Context) {
    const { store } = context;
    this.#store = store;
    this.#systems = JSON.stringify(['', ...systemsOn(store).map(({ id }) => id)]);
    this.#problemsOf = mapValues(INSPECTORS, (inspector) => {
      const inspect = inspector.start(store);
      return memoize((id: number) => inspect(requireRow(store, id), new StoredEntry(store, id)));
    });

    const world = new StoredWorld(context);
    for (const { entryId, text: system } of this.#indexed(WATCHED, false, 0, -1)) {
      const row = requireRow(store, entryId);
      const checks = sheetType(system, KINDS[row.kind].subject)?.audit?.inWorld;
      const scene = { world, actor: world.get(entryId) };
      const findings = checks?.check(sheetsOf(store, entryId)[system], scene) ?? [];
      for (const problem of distinct(findings.map((one) => toProblem(store, row, system, one)))) {
        const { check, text } = problem;
        const key = 'audit_accepted WHERE entry_id = ? AND check_name = ? AND text = ?';
        this.#live.push({
          entryId,
          text,
          problem,
          accepted: store.count(key, entryId, check, text) > 0,
        });
      }
    }
  }

  /** By check. */
  counts(): Map<string, { open: number; accepted: number }> {
    const counts = new Map<string, { open: number; accepted: number }>();
    const add = (check: string, open: number, accepted: number): void => {
      const before = counts.get(check) ?? { open: 0, accepted: 0 };
      counts.set(check, { open: before.open + open, accepted: before.accepted + accepted });
    };
    const tally = (from: string): { name: string; count: number }[] =>
      this.#store.rows(
        `SELECT f.check_name AS name, count(*) AS count FROM ${from}
         WHERE +f.system IN ${LISTED} AND f.check_name != ? GROUP BY f.check_name`,
        this.#systems,
        WATCHED,
      );
    for (const { name, count } of tally('index_findings f')) add(name, count, 0);
    const accepted =
      'audit_accepted CROSS JOIN index_findings f USING (entry_id, check_name, text)';
    for (const { name, count } of tally(accepted)) add(name, -count, count);
    for (const found of this.#live) {
      add(found.problem.check, Number(!found.accepted), Number(found.accepted));
    }
    return counts;
  }

  /** Without a limit, all of them. */
  list(check: string, accepted: boolean, offset = 0, limit?: number): Listed[] {
    const all = this.#live.filter(
      (one) => one.problem.check === check && one.accepted === accepted,
    );
    const live = all.slice(offset, limit === undefined ? undefined : offset + limit);
    const more = limit === undefined ? -1 : limit - live.length;
    return [...live, ...this.#indexed(check, accepted, Math.max(0, offset - all.length), more)];
  }

  /** Looks at the entry again, since the index holds no fixes. */
  problem(check: string, listed: Listed & { problem?: Problem }): Problem | undefined {
    const matches = (one: Problem): boolean => one.check === check && one.text === listed.text;
    if (listed.problem) return listed.problem;
    const inspector = this.#store.value<string>(
      'SELECT inspector FROM index_findings WHERE entry_id = +? AND +check_name = ? AND +text = ?',
      listed.entryId,
      check,
      listed.text,
    );
    return inspector
      ? this.#problemsOf[inspector]?.(listed.entryId).find(matches)
      : this.#live.find((one) => one.entryId === listed.entryId && matches(one.problem))?.problem;
  }

  #indexed(check: string, accepted: boolean, offset: number, limit: number): Listed[] {
    return this.#store.rows(
      `SELECT entry_id AS entryId, text FROM index_findings f
       WHERE check_name = ? AND +system IN ${LISTED} AND ${accepted ? '' : 'NOT'} ${IS_ACCEPTED}
       ORDER BY system, entry_id, text LIMIT ? OFFSET ?`,
      check,
      this.#systems,
      limit,
      offset,
    );
  }
}
