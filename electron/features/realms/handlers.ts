import type { Output, Parsed } from '#shared/contract/index.ts';
import type { Affected } from '#shared/features/realms/commands.ts';
import type { Change } from '#shared/features/realms/model.ts';
import { MAX_ADVANCE, MAX_YEARS_AT_ONCE } from '#shared/model/timeLimits.ts';
import { YEAR } from '#shared/rules/calendar/units.ts';
import { LISTS } from '#shared/model/kinds.ts';
import { type LedgerLine, levelAt, lineInForce } from '#shared/model/levels.ts';
import { formatLevel } from '#shared/model/levelScale.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { requireRealm, requireRow, sheetsOf } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { assertFresh, done, type Handlers } from '#electron/core/handler.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { campaignDate } from '#electron/core/settings/calendars.ts';
import { addLine, ledgerOf, levelToday } from '#electron/core/settings/ledger.ts';
import { activeSheets } from '#electron/core/entries/sheets.ts';
import { Selection } from '#electron/features/lists/index.ts';
import { levelsTable } from '#electron/core/tables.ts';
import { surroundingsOf } from '#electron/core/entries/surroundings.ts';
import { forecastOf } from './forecast.ts';
import { dated, readMoves } from './moves.ts';
import { thresholdsOf } from './thresholds.ts';

const NAMES_IN_CENSUS = 3;

function requireLine(store: Store, id: number): LedgerLine & { realm: string } {
  const line = store.row<LedgerLine & { realm: string }>(
    'SELECT l.id, at, level, reason, e.name AS realm FROM levels l JOIN entries e ON e.id = l.entry_id WHERE l.id = ?',
    id,
  );
  if (!line) throw new Refusal('That ledger line is no longer there.');
  return line;
}

function affected(
  store: Store,
  id: number,
  charts: Charts,
  from: number | null,
  to: number,
): Affected {
  const { kind, name } = requireRow(store, id);
  const around = surroundingsOf(store, charts);
  const at = (level: number | null): Affected['changes'][number]['before'][] =>
    activeSheets(store, { id, kind }).flatMap(
      ({ system, type, data }) =>
        type.levelBound?.(data, { ...around(id, system.id), level }) ?? [],
    );
  const after = at(to);
  return {
    id,
    kind,
    name,
    changes: at(from).map((before, index) => ({ before, after: after[index] ?? before })),
  };
}

function withinReach(store: Store, to: number): number {
  if (to - campaignNow(store) > MAX_ADVANCE)
    throw new Refusal(`A forecast looks at most ${MAX_YEARS_AT_ONCE} years ahead.`);
  return to;
}

/** A move that is tried but has since been booked or removed is left out. */
function forecasts(
  store: Store,
  { id, to, tried }: Parsed<'realm.forecasts'> & { id?: number },
): [realmId: number, Change[]][] {
  const now = campaignNow(store);
  const supposed = tried.flatMap(({ id: moveId, at }) =>
    readMoves(store, 'm.id = ?', moveId)
      .filter(({ state }) => state !== 'booked')
      .map((move) => ({ ...dated(move, Math.max(now, at)), realmId: move.realm.id })),
  );
  const ids = id ? [requireRealm(store, id).id] : new Selection(store, { list: 'realms' }).ids();
  return ids.map((realmId) => {
    const own = supposed.filter((move) => move.realmId === realmId);
    return [realmId, forecastOf(store, realmId, to, own)];
  });
}

export const realmHandlers: Handlers<'realm.' | 'ledger.'> = {
  'realm.list'({ store }) {
    const now = campaignNow(store);
    return new Selection(store, { list: 'realms' }).ids().map((id) => {
      const { name, details } = requireRow(store, id);
      const ledger = ledgerOf(store, id);
      return {
        id,
        name,
        level: levelAt(ledger, now),
        ledger,
        details: JSON.parse(details),
        sheets: sheetsOf(store, id),
      };
    });
  },

  'realm.census'({ store }) {
    const census: Output<'realm.census'> = {};
    for (const list of LISTS) {
      const everyone = new Selection(store, { list });
      for (const { value, count } of everyone.countsBy('realm')) {
        const names = everyone
          .holding('realm', value, NAMES_IN_CENSUS)
          .map((id) => requireRow(store, id).name);
        (census[Number(value)] ??= {})[list] = { count, names };
      }
    }
    return census;
  },

  'realm.whatIf'({ store }, { id, level, list, offset, limit }) {
    const current = levelToday(store, requireRealm(store, id).id);
    const filters = [
      { key: 'realm', anyOf: [id] },
      { key: 'levelBound', min: 1 },
    ];
    const selection = new Selection(store, { list, filters });
    const charts = loadCharts(store);
    return {
      total: selection.total(),
      entries: selection
        .ids(offset, limit)
        .map((entryId) => affected(store, entryId, charts, current, level)),
    };
  },

  'realm.forecast': ({ store }, { id, to }) =>
    forecastOf(store, requireRealm(store, id).id, withinReach(store, to)).map(
      ({ at, level, reason }) => ({ at, level, reason }),
    ),

  'realm.forecasts': ({ store }, { to, tried }) =>
    Object.fromEntries(forecasts(store, { to: withinReach(store, to), tried })),

  'realm.thresholds'({ store }, { id, from = -Infinity, to, tried, limit }) {
    const now = campaignNow(store);
    // The calendar asks for any month, and beyond the forecast there is simply nothing to mark.
    const end = Math.min(to ?? now + 2 * YEAR, now + MAX_ADVANCE);
    return thresholdsOf(store, forecasts(store, { id, to: end, tried }), from, limit);
  },

  'realm.changeLevel'({ store }, { id, level, reason, at = campaignNow(store) }) {
    const { name } = requireRealm(store, id);
    addLine(store, id, { at, level, reason });
    return done(`Set ${name} to ${formatLevel(level)} from ${campaignDate(store, at)}`);
  },

  'realm.correctLevel'({ store }, { id, level, reason }) {
    const { name } = requireRealm(store, id);
    const at = campaignNow(store);
    const line = lineInForce(ledgerOf(store, id), at);
    if (line) store.update(levelsTable, line.id, { level, reason });
    else addLine(store, id, { at, level, reason: reason ?? '' });
    return done(`Correct ${name} to ${formatLevel(level)}`);
  },

  'ledger.update'({ store }, { id, set, base }) {
    const line = requireLine(store, id);
    assertFresh(line, base);
    store.update(levelsTable, id, set);
    return done(
      `Change the line of ${campaignDate(store, set.at ?? line.at)} in the ledger of ${line.realm}`,
    );
  },

  'ledger.remove'({ store }, { id }) {
    const line = requireLine(store, id);
    store.delete(levelsTable, id);
    return done(
      `Remove the line of ${campaignDate(store, line.at)} from the ledger of ${line.realm}`,
    );
  },
};
