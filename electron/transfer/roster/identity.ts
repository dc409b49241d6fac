// A row is known again by its name and realm, and among namesakes there by the rest of the row.
import { countBy, maxBy, once } from 'es-toolkit';
import { nameKey } from '#shared/text/fold.ts';
import { readEntry } from '#electron/core/entries/read.ts';
import { type Arrival, importedOf } from '../batch/arrivals.ts';
import type { ImportTask } from '../reading.ts';
import type { Origin } from '../batch/origin.ts';
import type { RosterColumns } from './columns.ts';
import { type Cells } from './key.ts';
import { cellsOf, lineMaker } from './line.ts';
import type { Roster, RowHead as Row } from './rows.ts';

/** An entry from an earlier import. Its key is that of its group, and this number. */
interface Former extends Arrival {
  number: number;
}

export const groupKey = (name: string, realm = ''): string => `${nameKey(name)}/${nameKey(realm)}`;

/** The others are the keys of the realms, places and bands that rows named. */
export const isRowKey = (key: string): boolean =>
  /\/\d+$/.test(key) && !/^(?:realm|place|faction|group):/.test(key);

/** The rows of one name and realm, and the entries that such rows made before. */
class Group {
  readonly matches = new Map<Row, Former>();
  readonly #rows: Row[];
  readonly #formers: Former[];
  readonly #free: Set<Former>;

  constructor(rows: Row[], formers: Former[]) {
    this.#rows = rows;
    this.#formers = formers.toSorted((a, b) => a.number - b.number);
    this.#free = new Set(this.#formers);
  }

  get left(): Row[] {
    return this.#rows.filter((row) => !this.matches.has(row));
  }

  /** Whether a row that is left may be an entry that is left. */
  get inDoubt(): boolean {
    return this.#free.size > 0 && this.matches.size < this.#rows.length;
  }

  #match(row: Row, former: Former | undefined): void {
    if (former && this.#free.delete(former)) this.matches.set(row, former);
  }

  /** Of rows that are all alike, each keeps its place if the file still has as many. */
  matchUnchanged(): void {
    const prints = new Map(this.#formers.map((one) => [one, importedOf(one.record)?.fingerprint]));
    if (this.#rows.length >= this.#formers.length)
      for (const [index, former] of this.#formers.entries()) {
        const row = this.#rows[index] as Row;
        if (prints.get(former) === row.fingerprint) this.#match(row, former);
      }
    const byPrint = Map.groupBy([...this.#free].reverse(), (former) => prints.get(former));
    for (const row of this.left) this.#match(row, byPrint.get(row.fingerprint)?.pop());
  }

  /** A cell tells if just one of the namesakes has it. Most of a row's must tell of the same one. */
  matchByCells(roster: Roster, cellsHere: (id: number) => Cells): void {
    const holders = Map.groupBy(
      this.#formers.flatMap((former, index) =>
        [...cellsHere(former.id)].map((cell) => ({ index, cell: cell.join('\0') })),
      ),
      ({ cell }) => cell,
    );
    const claims = Map.groupBy(this.left, (row) => {
      const votes = roster.cells(row).flatMap((cell, column) => {
        const holding = holders.get(`${roster.labels[column]}\0${cell}`);
        return holding?.length === 1 ? holding : [];
      });
      const tally = Object.entries(countBy(votes, ({ index }) => index));
      const [index, count = 0] = maxBy(tally, ([, times]) => times) ?? [];
      return count > votes.length / 2 ? this.#formers[Number(index)] : undefined;
    });
    for (const [former, [row, rival]] of claims) if (row && !rival) this.#match(row, former);
  }

  /** One row was edited where it stands, and every other is accounted for. */
  matchLastInPlace(): void {
    const [row] = this.left;
    if (row && this.#free.size === 1 && this.#rows.length === this.#formers.length)
      this.#match(row, this.#formers[this.#rows.indexOf(row)]);
  }
}

/** The key of each row. One that cannot be told from its namesakes gets a new key, and is reported. */
export function keysOf(
  { store, report }: ImportTask,
  columns: RosterColumns,
  roster: Roster,
  { entries }: Origin,
): Map<Row, string> {
  const formersOf = Map.groupBy([...entries.keys].filter(isRowKey), (key) =>
    key.slice(0, key.lastIndexOf('/')),
  );
  const toLine = once(() => lineMaker(store, columns));
  const cellsHere = (id: number): Cells => cellsOf(columns, toLine()(readEntry(store, id)));
  const keys = new Map<Row, string>();
  for (const [name, members] of Map.groupBy(roster.rows, (row) => groupKey(row.name, row.realm))) {
    const formers = (formersOf.get(name) ?? []).map((key) => ({
      ...(entries.get(key) as Arrival),
      number: Number(key.slice(name.length + 1)),
    }));
    const group = new Group(members, formers);
    group.matchUnchanged();
    if (group.inDoubt && members.length + formers.length > 2) group.matchByCells(roster, cellsHere);
    group.matchLastInPlace();

    for (const [row, { number }] of group.matches) keys.set(row, `${name}/${number}`);
    let last = maxBy(formers, ({ number }) => number)?.number ?? 0;
    for (const row of group.left) {
      keys.set(row, `${name}/${++last}`);
      if (group.inDoubt)
        report.first.list(
          'Ambiguous among namesakes that were imported before, so read as new unless you merge them',
          `${row.name} (row ${row.number})`,
        );
    }
  }
  return keys;
}
