// What an entry's page shows besides its notes and fields, written out as Markdown for one reader.
import { KIND_IDS, KINDS } from '#shared/model/kinds.ts';
import { formatLevel } from '#shared/model/levelScale.ts';
import { phraseOf } from '#shared/features/relations/model.ts';
import { formatRange } from '#shared/rules/dice/ranges.ts';
import { type Cell, cellText, type PrintBlock } from '#shared/rules/print.ts';
import { writeLink } from '#shared/markdown/links.ts';
import type { EntryRow } from '#electron/core/entries/read.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { ledgerOf } from '#electron/core/settings/ledger.ts';
import { outlineOf } from '#electron/features/print/index.ts';
import { requireRandomTable } from '#electron/features/randomTables/index.ts';
import { vocabularyOf } from '#electron/core/settings/systems.ts';
import { campaignDate } from '#electron/core/settings/calendars.ts';
import { allRelations } from '#electron/features/relations/index.ts';
import { bullets, escapeMarkdown, paragraphs, section, table } from '../markdown.ts';
import { eventList } from './lists.ts';
import { plotOf } from './plots.ts';

const cellMarkdown = (cell: Cell | undefined): string =>
  typeof cell === 'string' ? escapeMarkdown(cell) : cellText(cell);

function blockText(block: PrintBlock): string {
  if ('text' in block && block.heading !== undefined)
    return paragraphs(
      block.heading && `### ${escapeMarkdown(block.heading)}`,
      `**${escapeMarkdown(block.title)}** ${escapeMarkdown(block.text)}`,
    );
  let text;
  if ('text' in block) text = escapeMarkdown(block.text);
  else if ('rows' in block)
    text = table(
      block.columns.map(escapeMarkdown),
      block.rows.map((row) => row.map(cellMarkdown)),
    );
  else
    text = block.values
      .flatMap(({ label, value }) =>
        value === undefined ? [] : `**${escapeMarkdown(label)}**\u00a0${cellMarkdown(value)}`,
      )
      .join(' · ');
  return paragraphs(block.title && `### ${escapeMarkdown(block.title)}`, text);
}

function relations(reader: Reader, id: number): string {
  return bullets(
    allRelations(reader, id).map(({ entryId, type, otherId, note, rank }) => {
      const sentence = `${writeLink({ id: entryId })} ${escapeMarkdown(phraseOf(type))} ${writeLink({ id: otherId })}`;
      const said = reader.markdown(note);
      return sentence + (rank ? ` (${escapeMarkdown(rank)})` : '') + (said && `\n${said}`);
    }),
  );
}

function contents(reader: Reader, id: number): string {
  const held = reader.contents(id);
  if (held.length === 0) return '';
  const byKind = Object.groupBy(held, ({ kind }) => kind);
  return bullets(
    KIND_IDS.flatMap((kind) => {
      const links = byKind[kind]?.map((entry) => writeLink({ id: entry.id }));
      return links ? `**${KINDS[kind].name}:** ${links.join(', ')}` : [];
    }),
  );
}

function forGameMaster({ store }: Reader, { id, kind }: EntryRow): string {
  const scale = kind === 'realm' && vocabularyOf(store).level;
  if (scale) {
    const lines = ledgerOf(store, id).map(({ at, level, reason }) =>
      [campaignDate(store, at), formatLevel(level), reason].map(escapeMarkdown),
    );
    return section('Ledger', table(['From', scale.abbreviation, 'Why'], lines));
  }
  if (kind !== 'table') return '';
  const { formula, rows } = requireRandomTable(store, id);
  const cells = rows.map(({ range, weight, text }) => [
    formula ? (range ? formatRange(range) : '') : String(weight),
    text,
  ]);
  return section('Rows', table([escapeMarkdown(formula ?? 'Weight'), 'Result'], cells));
}

export const connectionsOf = (reader: Reader, row: EntryRow): string =>
  paragraphs(
    reader.isGameMaster && forGameMaster(reader, row),
    section('Relations', relations(reader, row.id)),
    section('Holds', contents(reader, row.id)),
    section('Events', eventList(reader, row.id)),
  );

function described(reader: Reader, row: EntryRow): string {
  const { facts, sheets } = outlineOf(reader, row);
  const place = reader.ref(row.place_id);
  const stated = facts.map(
    ({ label, value }) => `**${escapeMarkdown(label)}:** ${escapeMarkdown(value)}`,
  );
  return paragraphs(
    section(
      'Details',
      bullets([...(place ? [`**In:** ${writeLink({ id: place.id })}`] : []), ...stated]),
    ),
    plotOf(reader, row),
    ...sheets.map(({ system, blocks }) => section(system, paragraphs(...blocks.map(blockText)))),
  );
}

/** The appendices of a run of entries, by their ids. */
export function appendicesOf(reader: Reader, rows: EntryRow[]): Map<number, string> {
  return new Map(
    rows
      .map((row) => ({ row, text: described(reader, row) }))
      .map(({ row, text }) => [row.id, paragraphs(text, connectionsOf(reader, row))]),
  );
}
