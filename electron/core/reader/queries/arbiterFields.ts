import { mapValues } from 'es-toolkit';
import { readDate } from '#shared/expression/time.ts';
import { Fields, type Value } from '#shared/expression/values.ts';
import { writePicture } from '#shared/markdown/links.ts';
import type { Details } from '#shared/model/entry.ts';
import type { CellValue } from '#shared/model/list.ts';
import { ageAt } from '#shared/rules/calendar/date.ts';
import { realmAmong } from '../../entries/read.ts';
import { activeSheets } from '../../entries/sheets.ts';
import type { SummaryPart } from '../../indexes/summaries.ts';
import { flatten, indexedSummary } from '../../indexes/values.ts';
import { campaignCalendar } from '../../settings/calendars.ts';
import { campaignNow } from '../../settings/clock.ts';
import { levelToday } from '../../settings/ledger.ts';
import type { Page, Readers } from './page.ts';
import { surroundingsOf } from '../../entries/surroundings.ts';
import { loadCharts } from '../../settings/charts.ts';

/** Each of these values takes several rows of the file, and costs about this many steps. */
const LOOKUP_STEPS = 60;

type Cell = [key: string, value: Value];

/** Lists know a value by a dotted key, such as `rank.Stealth`, and a query reaches it by the same dots. */
function nested(cells: Cell[]): Fields {
  const byName = Map.groupBy(cells, ([key]) => key.split('.', 1).join(''));
  return Fields.of(
    [...byName].map(([name, own]) => [
      name,
      own.find(([key]) => key === name)?.[1] ??
        nested(own.map(([key, value]) => [key.slice(name.length + 1), value])),
    ]),
  );
}

const linkTo = ({ pages }: Page, id: number | null | undefined): Value =>
  id ? (pages.page(id)?.link ?? null) : null;

const cellsOf = ({ pages, row }: Page, part: SummaryPart): Map<string, CellValue> =>
  flatten(indexedSummary(pages.reader.store, row.id, part));

const fact = (page: Page, key: string): Value | undefined =>
  page.pages.reader.isGameMaster ? cellsOf(page, 'facts').get(key) : undefined;

/** The numbers that lists show. Where two rule systems share a name, `sheet.system.name` tells them apart. */
function sheet(page: Page): Fields | undefined {
  const [{ row }, { reader }] = [page, page.pages];
  const { store } = reader;
  if (!reader.knowsNumbers(row)) return undefined;
  const listed = [...cellsOf(page, 'sheets')];
  const cells = activeSheets(store, row).flatMap(({ system: { id }, type, data }): Cell[] => {
    if (!reader.isGameMaster && type.playersValues) {
      const around = surroundingsOf(store, loadCharts(store), reader)(row.id, id);
      return [...flatten(type.playersValues(data, around), `${id}.`)];
    }
    const links = type.columns
      ?.filter((column) => column.type === 'entry')
      .map(({ key }) => `${id}.${key}`);
    return listed
      .filter(([key]) => key.startsWith(`${id}.`))
      .map(([key, value]) => [key, links?.includes(key) ? linkTo(page, Number(value)) : value]);
  });
  const short = cells.map(([key, value]): Cell => [key.replace(/^[^.]*\./, ''), value]);
  return cells.length > 0 ? nested([...cells, ...short]) : undefined;
}

const READERS: Readers = {
  kind: ({ row }) => row.kind,
  revealed: (page) => page.entry().visibility === 'players',
  picture(page) {
    const { picture } = page.entry();
    return picture && writePicture(picture);
  },
  place: (page) => linkTo(page, page.row.place_id),
  realm: (page) => linkTo(page, realmAmong(page.pages.reader.holders(page.row))?.id),
  groups(page) {
    const { reader } = page.pages;
    return reader.store
      .values<number>(
        `SELECT other_id FROM relations r WHERE entry_id = +? AND type = 'member' AND ${reader.seesSql('r')}`,
        page.row.id,
      )
      .flatMap((id) => linkTo(page, id) ?? []);
  },
  level: ({ row, pages: { reader } }) =>
    row.kind === 'realm' && reader.knowsNumbers(row) ? levelToday(reader.store, row.id) : undefined,
  age(page) {
    const { reader } = page.pages;
    const { bornAt }: Details = JSON.parse(page.entry().details);
    if (bornAt === undefined || !reader.knowsNumbers(page.row)) return undefined;
    return ageAt(bornAt, campaignNow(reader.store), campaignCalendar(reader.store));
  },
  status: (page) => fact(page, 'status'),
  date: (page) => readDate((fact(page, 'date') ?? '') as string) ?? undefined,
  sheet,
};

/** What only Arbiter knows of an entry, as far as the reader may know it. */
export const ARBITER_FIELDS: Readers = mapValues(READERS, (read) => (page: Page) => {
  page.pages.budget.spend(LOOKUP_STEPS);
  return read(page);
});
