import type { Output } from '#shared/contract/index.ts';
import type { Affected } from '#shared/features/realms/commands.ts';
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
import { addLine, ledgerOf } from '#electron/core/settings/ledger.ts';
import { activeSheets } from '#electron/core/entries/sheets.ts';
import { Selection } from '#electron/features/lists/index.ts';
import { levelsTable } from '#electron/core/tables.ts';
import { surroundingsOf } from '#electron/core/entries/surroundings.ts';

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
    const current = levelAt(ledgerOf(store, requireRealm(store, id).id), campaignNow(store));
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
