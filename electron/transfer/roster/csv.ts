// Splits CSV as people write it. It forgives spaces around cells and quotation marks inside them, as
// in `"Red" Marl`, which the libraries take for a quoted cell with text after its end.
import { escapeRegExp } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';

export const MAX_COLUMNS = 500;
const MAX_ROW_CHARACTERS = 50_000_000;

/** Where the quoted text that starts here is closed, or -1. */
function closingQuote(text: string, start: number): number {
  let at = text.indexOf('"', start + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Takes a text in pieces, whose lines end in line feeds, and hands on each row with its number. */
export class CsvSplitter {
  readonly #separator: string;
  readonly #onRow: (cells: string[], number: number) => void;
  readonly #spaces: RegExp;
  readonly #plain: RegExp;
  #text = '';
  #at = 0;
  #number = 1;
  /** An unfinished row is tried again at twice its length, so that a long one takes linear time. */
  #needed = 0;

  constructor(separator: string, onRow: (cells: string[], number: number) => void) {
    this.#separator = separator;
    this.#onRow = onRow;
    this.#spaces = separator === '\t' ? / */y : /[ \t]*/y;
    this.#plain = new RegExp(`[^${escapeRegExp(separator)}\\n]*`, 'y');
  }

  write(piece: string): void {
    this.#text += piece;
    if (this.#text.length < this.#needed) return;
    this.#split();
    if (this.#text.length > MAX_ROW_CHARACTERS)
      throw this.#refusal(
        `more than ${formatNumber(MAX_ROW_CHARACTERS)} characters, or a quotation mark that is not closed`,
      );
    this.#needed = 2 * this.#text.length;
  }

  end(): void {
    if (this.#text && !this.#text.endsWith('\n')) this.#text += '\n';
    this.#split();
    if (this.#text) throw this.#refusal('a quotation mark that is not closed');
  }

  #refusal(fault: string): Refusal {
    return new Refusal(`Row ${this.#number} has ${fault}.`);
  }

  /** Leaves the row that the text does not finish. */
  #split(): void {
    let [cells, rowStart]: [string[], number] = [[], 0];
    this.#at = 0;
    for (let cell; (cell = this.#cell()) !== undefined;) {
      if (cells.push(cell) > MAX_COLUMNS) throw this.#refusal(`more than ${MAX_COLUMNS} columns`);
      if (this.#text[this.#at++] === this.#separator) continue;
      this.#onRow(cells, this.#number++);
      [cells, rowStart] = [[], this.#at];
    }
    this.#text = this.#text.slice(rowStart);
  }

  #skip(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    pattern.test(this.#text);
    return pattern.lastIndex;
  }

  /** Moves to the separator or line feed after the cell. Undefined if the text ends before that. */
  #cell(): string | undefined {
    const text = this.#text;
    const start = this.#skip(this.#spaces, this.#at);
    const isQuoted = text[start] === '"';
    const close = isQuoted ? closingQuote(text, start) : start;
    if (close < 0) return undefined;
    const end = (this.#at = this.#skip(this.#plain, close));
    if (end === text.length) return undefined;
    if (!isQuoted) return text.slice(start, end).trim();
    const inner = text.slice(start + 1, close);
    if (text.slice(close + 1, end).trim() === '') return inner.replaceAll('""', '"');
    // Such a mark is more likely one that was never closed, and has swallowed other cells.
    if (inner.includes('\n') || (inner.includes(this.#separator) && text[close + 1] === ' '))
      throw this.#refusal('a quotation mark that is not closed, or text after the closing one');
    return text.slice(start, end).trim();
  }
}
