// An entry's sheet as the keys of a plugin's stat block, so that a block can name a creature that has only a sheet.
import { snakeCase } from 'es-toolkit';
import type { Keys, Yaml } from '#shared/blocks/yaml.ts';
import { cellText } from '#shared/rules/print.ts';
import { isRowName, type Section } from '#shared/rules/statBlock.ts';
import { activeSheets } from '#electron/core/entries/sheets.ts';
import type { Reader } from '../../reader.ts';
import { knownLevel, sectionsOf } from '../../statBlock.ts';

/** An abbreviation is the key, so that a block's own `hp` or `ac` takes the place of the sheet's. */
function keysOf(section: Section): [string, Yaml][] {
  const key = snakeCase(section.title);
  if ('pools' in section)
    return section.pools.map(({ label, short, full }) => [
      snakeCase(short ?? label),
      cellText(full),
    ]);
  if ('values' in section) {
    const lines = section.values.flatMap(({ label, short, value }): [string, string][] =>
      value === undefined ? [] : [[short ?? label, cellText(value)]],
    );
    const isRowOfNumbers = lines.length > 3 && lines.every(([, text]) => /^[+−]?\d+$/.test(text));
    return isRowOfNumbers
      ? [[key, lines.map((line) => line.join(' '))]]
      : lines.map(([label, text]) => [snakeCase(label), text]);
  }
  if ('paragraphs' in section)
    return [[key, section.paragraphs.map(({ name, text }) => ({ name, desc: text }))]];
  if ('rows' in section)
    return [
      [
        key,
        section.rows.map((row) =>
          row.map((cell) => (isRowName(cell) ? cell.name : cellText(cell))).join(' '),
        ),
      ],
    ];
  return 'text' in section ? [[key, section.text]] : [];
}

/** Without its secret sections. Undefined if the reader knows no numbers of it. */
export function sheetKeys(reader: Reader, id: number): Keys | undefined {
  const row = reader.row(id);
  if (!row || !reader.knowsNumbers(row)) return undefined;
  const level = knownLevel(reader, [row, ...reader.holders(row)]);
  const keys = activeSheets(reader.store, row)
    .flatMap((sheet) =>
      sectionsOf(reader, row, sheet, { level, compact: true, nameOf: ({ name }) => name }),
    )
    .filter(({ secret }) => !secret)
    .flatMap(keysOf);
  return keys.length > 0 ? { ...Object.fromEntries(keys), name: row.name } : undefined;
}
