// Markup for pages that are only read: paper, the exported site and the players' view.
import { escape } from 'es-toolkit';
import { type Cell, cellText, type PrintBlock, type PrintedValue } from '#shared/rules/print.ts';
import type { Profile } from './commands.ts';

/** A longer table with few enough columns is cut in two, side by side. */
const LONG_TABLE = { rows: 8, columns: 5 };

function valueHtml({ label, words, value, note, share }: PrintedValue): string {
  const bar = share === undefined ? '' : `<i style="--share:${Math.round(share * 100)}%"></i>`;
  const aside = [words && label, note].filter(Boolean).join(', ');
  const small = aside && `<small>${escape(aside)}</small>`;
  return `<div><span>${escape(words ?? label)}</span> <b>${escape(cellText(value))}</b> ${small}${bar}</div>`;
}

function tablesHtml(columns: string[], rows: Cell[][]): string {
  const aligns = columns.map((_, index) =>
    rows.some((row) => typeof (row[index] ?? '') !== 'string') ? ' class="numeric"' : '',
  );
  const line = (tag: string, cells: Cell[]): string =>
    `<tr>${cells.map((cell, index) => `<${tag}${aligns[index] ?? ''}>${escape(cellText(cell))}</${tag}>`).join('')}</tr>`;
  const half = Math.ceil(rows.length / 2);
  const splits = rows.length > LONG_TABLE.rows && columns.length <= LONG_TABLE.columns;
  const tables = (splits ? [rows.slice(0, half), rows.slice(half)] : [rows]).map(
    (part) =>
      `<table><thead>${line('th', columns)}</thead><tbody>${part.map((row) => line('td', row)).join('')}</tbody></table>`,
  );
  return `<div class="tables">${tables.join('')}</div>`;
}

/** `blanks` keeps the values that are not filled in, to be written in by hand. */
export function blockHtml(block: PrintBlock, { blanks = false } = {}): string {
  const title = escape(block.title);
  if ('text' in block) {
    const opening = block.heading ? `<h3>${escape(block.heading)}</h3>` : '';
    return `${opening}<p><b>${title}</b> ${escape(block.text)}</p>`;
  }
  const heading = title && `<h3>${title}</h3>`;
  if ('rows' in block) return `<div>${heading}${tablesHtml(block.columns, block.rows)}</div>`;
  const values = block.values.filter(({ value }) => blanks || cellText(value) !== '');
  if (values.length === 0) return '';
  return `<div>${heading}<div class="values" data-as="${block.as ?? 'lines'}">${values.map(valueHtml).join('')}</div></div>`;
}

export const sheetsHtml = (sheets: Profile['sheets']): string =>
  sheets
    .map(
      ({ system, blocks }) =>
        `<section class="read-sheet"><h2>${escape(system)}</h2>${blocks.map((block) => blockHtml(block)).join('')}</section>`,
    )
    .join('');
