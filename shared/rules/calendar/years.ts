import { maxBy, minBy } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { matchKey } from '#shared/text/fold.ts';
import type { Definition } from './calendar.ts';

/** Without a year 0, the year before 1 is written −1. */
export function writtenYear({ yearZero }: Definition, year: number): number {
  return yearZero || year > 0 ? year : year - 1;
}

export function countedYear({ yearZero }: Definition, written: number): number {
  if (yearZero || written > 0) return written + 0;
  if (written === 0) throw new Refusal('This calendar has no year 0: year −1 leads into year 1.');
  return written + 1;
}

function firstYearOfEras({ eras }: Definition): number {
  return minBy(eras, ({ firstYear }) => firstYear)?.firstYear ?? 1;
}

export function formatYear(definition: Definition, year: number): string {
  const era = maxBy(
    definition.eras.filter(({ firstYear }) => firstYear <= year),
    ({ firstYear }) => firstYear,
  );
  if (era) return `${year - era.firstYear + 1} ${era.name}`;
  const yearsBefore = firstYearOfEras(definition) - year;
  if (definition.beforeEras && yearsBefore > 0) return `${yearsBefore} ${definition.beforeEras}`;
  return String(writtenYear(definition, year)).replace('-', '−');
}

/** Undefined when the calendar has no such era. An era's years may run on past its end. */
export function yearInEra(definition: Definition, number: number, era: string): number | undefined {
  const isNamed = (name: string | undefined): boolean =>
    name !== undefined && matchKey(name) === matchKey(era);
  const forwards = definition.eras.find(({ name }) => isNamed(name));
  if (!forwards && !isNamed(definition.beforeEras)) return undefined;
  if (number < 1) throw new Refusal('The years of an era count from 1.');
  return forwards ? forwards.firstYear + number - 1 : firstYearOfEras(definition) - number;
}
