import { once } from 'es-toolkit';
import type { Entry } from '#shared/model/entry.ts';
import { fold } from '#shared/text/fold.ts';
import type { Store } from '#electron/core/file/store.ts';
import { withNamedLinks } from '#electron/core/entries/linkNames.ts';
import { indexedSummary } from '#electron/core/indexes/values.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { fieldHeader, type RosterColumns } from './columns.ts';
import { type Cells, labelsOf } from './key.ts';
import { asRead, type Written } from './table.ts';

/** A character as a roster file holds them. */
export interface Line {
  cells: Written[];
  fields: { name: string; value: string }[];
}

export function lineMaker(store: Store, columns: RosterColumns): (entry: Entry) => Line {
  const [now, calendar] = [campaignNow(store), campaignCalendar(store)];
  return (entry) => {
    const portable = { ...entry, body: withNamedLinks(store, entry.body) };
    const listed = once(() => indexedSummary(store, entry.id, 'sheets'));
    return {
      cells: columns.all.map((column) => column.write(portable, now, calendar, listed)),
      fields: entry.fields.map(({ name, value }) => ({
        name,
        value: withNamedLinks(store, value),
      })),
    };
  };
}

export function fieldLabels(fields: Line['fields']): string[] {
  return labelsOf(fields.map(({ name }) => asRead(fieldHeader(name))));
}

/** Among an entry's `fieldLabels`, the one that a header stands for, even with its letter case changed. */
export function ownLabel(own: string[], label: string, inFile: (string | undefined)[]): string {
  if (own.includes(label)) return label;
  return own.find((one) => fold(one) === fold(label) && !inFile.includes(one)) ?? label;
}

/** What an import would find in the line's cells. */
export function cellsOf(columns: RosterColumns, { cells, fields }: Line): Cells {
  const labels = [...columns.all.map(({ header }) => header), ...fieldLabels(fields)];
  const texts = [...cells, ...fields.map(({ value }) => value)].map(asRead);
  return new Map(labels.flatMap((label, index) => (texts[index] ? [[label, texts[index]]] : [])));
}
