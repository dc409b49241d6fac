import { mapValues } from 'es-toolkit';
import { readDate } from '#shared/expression/time.ts';
import { Fields, type Value } from '#shared/expression/values.ts';
import { writePicture } from '#shared/markdown/links.ts';
import type { Details } from '#shared/model/entry.ts';
import { levelAt } from '#shared/model/levels.ts';
import type { Values } from '#shared/model/list.ts';
import { ageAt } from '#shared/rules/calendar/date.ts';
import { type EntryRow, realmAmong } from '../../entries/read.ts';
import { activeSheets } from '../../entries/sheets.ts';
import { flatten, indexedSummary } from '../../indexes/values.ts';
import { campaignCalendar } from '../../settings/calendars.ts';
import { campaignNow } from '../../settings/clock.ts';
import { ledgerOf } from '../../settings/ledger.ts';
import type { Pages } from './pages.ts';
import { surroundingsOf } from '../../entries/surroundings.ts';
import { loadCharts } from '../../settings/charts.ts';

/** Each of these values takes several rows of the file, and costs about this many steps. */
const LOOKUP_STEPS = 60;

/** Lists know a value by a dotted key, such as `rank.Stealth`, and a query reaches it by the same dots. */
function nested(cells: [key: string, value: Value][]): Fields {
  const byName = Map.groupBy(cells, ([key]) => key.split('.', 1).join(''));
  return Fields.of(
    [...byName].map(([name, own]) => [
      name,
      own.find(([key]) => key === name)?.[1] ??
        nested(own.map(([key, value]) => [key.slice(name.length + 1), value])),
    ]),
  );
}

/** What only Arbiter knows of an entry, as far as the reader may know it. */
export function arbiterFields(row: EntryRow, pages: Pages): Fields {
  const { reader } = pages;
  const { store, isGameMaster } = reader;
  const linkTo = (id: number | null | undefined): Value =>
    id ? (pages.page(id)?.link ?? null) : null;
  const summary = (part: string): Values => indexedSummary(store, row.id, part);
  const fact = (key: string): Value | undefined =>
    isGameMaster ? flatten(summary('facts')).get(key) : undefined;
  const details = (): Details => (reader.knowsNumbers(row) ? JSON.parse(row.details) : {});

  const readers: Record<string, () => Value | undefined> = {
    kind: () => row.kind,
    revealed: () => row.visibility === 'players',
    picture: () => row.picture && writePicture(row.picture),
    place: () => linkTo(row.place_id),
    realm: () => linkTo(realmAmong(reader.holders(row))?.id),
    groups: () =>
      store
        .values<number>(
          `SELECT other_id FROM relations r WHERE entry_id = +? AND type = 'member' AND ${reader.seesSql('r')}`,
          row.id,
        )
        .flatMap((id) => linkTo(id) ?? []),
    level: () =>
      row.kind === 'realm' && reader.knowsNumbers(row)
        ? levelAt(ledgerOf(store, row.id), campaignNow(store))
        : undefined,
    age() {
      const { bornAt } = details();
      if (bornAt === undefined) return undefined;
      return ageAt(bornAt, campaignNow(store), campaignCalendar(store));
    },
    status: () => fact('status'),
    date: () => readDate((fact('date') ?? '') as string) ?? undefined,
    // The numbers that lists show. Where two rule systems share a name, `sheet.system.name` tells them apart.
    sheet() {
      if (!reader.knowsNumbers(row)) return undefined;
      const cells = [...flatten(summary('sheets'))];
      const active = activeSheets(store, row).flatMap(({ system: { id }, type, data }) => {
        if (isGameMaster || !type.playersValues)
          return cells.filter(([key]) => key.startsWith(`${id}.`));
        const around = surroundingsOf(store, loadCharts(store), reader)(row.id, id);
        return [...flatten(type.playersValues(data, around), `${id}.`)];
      });
      const short = active.map(([key, value]): [string, Value] => [
        key.replace(/^[^.]*\./, ''),
        value,
      ]);
      return active.length > 0 ? nested([...active, ...short]) : undefined;
    },
  };
  return Fields.lazy(
    mapValues(readers, (read) => () => {
      pages.budget.spend(LOOKUP_STEPS);
      return read();
    }),
  );
}
