import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import type { EntryDraft } from '#shared/model/entry.ts';
import { Campaign, type CampaignOptions } from './core/campaign.ts';
import { FEATURES } from '#electron/host/features.ts';
import '#shared/rules/systems/testing.ts';

export const SOUND = { damage: [], stale: [] };

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arbiter-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real campaign file with a clock that the test moves. */
export function testCampaign(fill?: (campaign: Campaign) => void, options: CampaignOptions = {}) {
  const file = join(scratchFolder(), 'test.arbiter');
  Campaign.create(file, FEATURES, 'Test', fill);
  const clock = { now: 1_800_000_000_000 };
  const open = () => Campaign.open(file, FEATURES, { wallClock: () => clock.now, ...options });
  let campaign = open();
  onTestFinished(() => campaign.close());

  const call: Campaign['call'] = (command, input, run) => campaign.call(command, input, run);
  const withDatabase = <Result>(work: (database: Database.Database) => Result) => {
    const database = new Database(file);
    try {
      return work(database);
    } finally {
      database.close();
    }
  };
  return {
    file,
    clock,
    call,
    withDatabase,
    store: () => campaign.store,
    dispatch: (command: string, input: unknown) => campaign.dispatch({ command, input }),
    tablesRead: (command: string) => campaign.tablesRead(command),
    changedElsewhere: () => campaign.changedElsewhere(),
    add: (kind: EntryDraft['kind'], name: string, more: Partial<EntryDraft> = {}) =>
      call('entry.create', { entries: [{ kind, name, ...more }] })[0] as number,
    get: (id: number) => call('entry.get', { id }),
    /** Gives the id of its report. Fails unless the deed takes exactly these dice. */
    performWith(deed: string, actorId: number, given = {}, rolls: number[] = []) {
      const done = call('deed.perform', { deed, actorId, given, rolls, askForDice: true });
      if ('wanted' in done) throw new Error(`It wants a roll for ${done.wanted.label}.`);
      return done.reportId;
    },
    lastStep: () => call('history.list', { limit: 1 }).steps[0]?.id as number,
    restart() {
      campaign.close();
      campaign = open();
    },
    /** All of the user's data, in a form that can be compared. */
    snapshot: () =>
      withDatabase((database) =>
        database
          .prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table'")
          .pluck()
          .all()
          .filter(
            (table) =>
              !/^(sqlite_|index_|search_|steps|changes|versions|picture(s|_pieces)$)/.test(table),
          )
          .map((table) => [
            table,
            database
              .prepare(`SELECT * FROM ${table}`)
              .all()
              .map((row) => JSON.stringify(row))
              .sort(),
          ]),
      ),
  };
}
