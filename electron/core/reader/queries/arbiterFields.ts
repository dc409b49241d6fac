import { isPlainObject, mapValues } from 'es-toolkit';
import { readDate } from '#shared/expression/time.ts';
import { Fields, type Value } from '#shared/expression/values.ts';
import { writePicture } from '#shared/markdown/links.ts';
import type { Details } from '#shared/model/entry.ts';
import { levelAt } from '#shared/model/levels.ts';
import { ageAt } from '#shared/rules/calendar/date.ts';
import { type EntryRow, realmAmong } from '../../entries/read.ts';
import { activeSheets } from '../../entries/sheets.ts';
import { campaignCalendar } from '../../settings/calendars.ts';
import { campaignNow } from '../../settings/clock.ts';
import { ledgerOf } from '../../settings/ledger.ts';
import type { Pages } from './pages.ts';

/** Each of these values takes several rows of the file, and costs about this many steps. */
const LOOKUP_STEPS = 60;

function asValue(json: unknown): Value | undefined {
  if (!isPlainObject(json)) return json as Value | undefined;
  return Fields.of(Object.entries(json).map(([key, inner]) => [key, asValue(inner) ?? null]));
}

/** What only Arbiter knows of an entry, as far as the reader may know it. */
export function arbiterFields(row: EntryRow, pages: Pages): Fields {
  const { reader } = pages;
  const { store, isGameMaster } = reader;
  const linkTo = (id: number | null | undefined): Value =>
    id ? (pages.page(id)?.link ?? null) : null;
  const summary = (part: string): Record<string, unknown> =>
    JSON.parse(
      store.value(
        'SELECT summary FROM index_summaries WHERE entry_id = ? AND part = ?',
        row.id,
        part,
      ) ?? '{}',
    );
  const facts = (): Record<string, unknown> => (isGameMaster ? summary('facts') : {});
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
    status: () => asValue(facts().status),
    date: () => readDate(String(facts().date)) ?? undefined,
    // The numbers that lists show. Where two rule systems share a name, `sheet.system.name` tells them apart.
    sheet() {
      if (!reader.knowsNumbers(row)) return undefined;
      const all = summary('sheets');
      const sheets = activeSheets(store, row).map(({ system: { id } }) => [id, all[id]] as const);
      const numbers = sheets.toReversed().map(([, values]) => values);
      return asValue(Object.assign(Object.fromEntries(sheets), ...numbers));
    },
  };
  return Fields.lazy(
    mapValues(readers, (read) => () => {
      pages.budget.spend(LOOKUP_STEPS);
      return read();
    }),
  );
}
