import { randomInt } from 'node:crypto';
import type { Token } from 'markdown-it';
import { parse, tokensOf } from '#shared/markdown/parser.ts';
import { anchorKey, partsOf } from '#shared/markdown/parts.ts';
import { plainWords } from '#shared/markdown/plain.ts';
import { DICE_ROLLER, readRoller, type Roller } from '#shared/markdown/roller.ts';
import { spanOf } from '#shared/markdown/rules/positions.ts';
import { replaceSpans } from '#shared/markdown/spans.ts';
import { Refusal } from '#shared/refusal.ts';
import { parseDice, rollDice } from '#shared/rules/dice/expression.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { covers, leadingRange } from '#shared/rules/dice/ranges.ts';
import { nameKey } from '#shared/text/fold.ts';
import { bodyOf } from '#electron/core/entries/read.ts';
import type { Handler } from '#electron/core/handler.ts';
import { Pages } from '#electron/core/reader/queries/pages.ts';

/** For one click, with the tables that its results roll on in turn. */
const MAX_ROLLS = 100;

interface Rolled {
  working: string;
  result: string;
}

/** The cells of the first table. Without a table, each paragraph or item is a row, under no heading. */
function rowsIn(tokens: Token[]): string[][] {
  const start = tokens.findIndex(({ type }) => type === 'table_open');
  if (start < 0) {
    const lines = tokens.filter((_, index) => tokens[index - 1]?.type === 'paragraph_open');
    return [[], ...lines.map(({ content }) => [content])];
  }
  const rows: string[][] = [];
  for (const { type, content } of tokens.slice(start)) {
    if (type === 'table_close') break;
    if (type === 'tr_open') rows.push([]);
    if (type === 'inline') rows.at(-1)?.push(content);
  }
  return rows;
}

class NoteRoller {
  readonly #pages: Pages;
  readonly #dice: Dice;
  #rolls = 0;

  constructor(pages: Pages, seed: number) {
    [this.#pages, this.#dice] = [pages, new Dice(seed)];
  }

  #total = (formula: string): number => rollDice(parseDice(formula), this.#dice).total;
  nameOf = (id: number): string | undefined => this.#pages.reader.ref(id)?.name;

  roll({ formula, table }: Roller, entryId?: number): Rolled[] {
    const total = this.#total(formula);
    if (!table) return [{ working: formula, result: String(total) }];
    if ((this.#rolls += Math.max(1, total)) > MAX_ROLLS)
      throw new Refusal(`This takes over ${MAX_ROLLS} rolls. Does a table roll on itself?`);
    const { note, anchor, column } = table;
    // Of several notes with one name, a note means itself.
    const isOwn = `/${this.#pages.page(entryId ?? 0)?.path()}`.endsWith(
      `/${note.replace(/\.md$/, '')}.md`,
    );
    const id = isOwn ? entryId : this.#pages.link(note, entryId)?.parts.id;
    if (!id) throw new Refusal(`No entry is named ${note}.`);
    const tokens = parse(bodyOf(this.#pages.reader.store, id));
    const part = anchor
      ? partsOf(tokens, this.nameOf).find(({ key }) => key === anchorKey(anchor))
      : { start: 0, end: tokens.length };
    const [header = [], ...rows] = part ? rowsIn(tokens.slice(part.start, part.end)) : [];
    if (rows.length === 0)
      throw new Refusal(`${this.nameOf(id)} has no table or list${anchor ? ` at ${anchor}` : ''}.`);
    return Array.from({ length: total }, () => {
      const { working, result } = this.#pick(header, rows, column);
      return { working, result: this.#rolledOut(result, id) };
    });
  }

  /** A table whose first heading is `dice: 1d20` is looked up by its ranges. In any other, rows are equally likely. */
  #pick(header: string[], rows: string[][], column?: string): Rolled {
    const lookup = header[0]?.replaceAll('`', '').trim() ?? '';
    const isLookup = DICE_ROLLER.test(lookup);
    const formula = isLookup ? readRoller(lookup).formula : `1d${rows.length}`;
    const total = this.#total(formula);
    const holdsTotal = (range: string): boolean =>
      covers(leadingRange(range.trim())?.range ?? null, total);
    const row = isLookup
      ? rows.find(([ranges = '']) => ranges.split(',').some(holdsTotal))
      : rows[total - 1];
    if (!row) throw new Refusal(`${formula} gave ${total}, and the table has no row for that.`);
    const at =
      column && header.length > 0 ? header.map(nameKey).indexOf(nameKey(column)) : undefined;
    if (at === -1) throw new Refusal(`The table has no column named ${column}.`);
    const cells = at === undefined ? row.slice(Number(isLookup)) : row.slice(at, at + 1);
    return { working: `${formula} = ${total}`, result: cells.filter(Boolean).join(', ') };
  }

  /** With what they give in place of the rolls that a result holds. */
  #rolledOut(text: string, id: number): string {
    const rollers = tokensOf(text, 'code_inline')
      .filter(({ content }) => DICE_ROLLER.test(content))
      .map((token) => ({ ...spanOf(token), roller: readRoller(token.content) }));
    return replaceSpans(text, rollers, ({ roller }) =>
      this.roll(roller, id)
        .map(({ result }) => result)
        .join(', '),
    );
  }
}

export const rollInNote: Handler<'block.roll'> = ({ reader }, input) => {
  const roller = new NoteRoller(new Pages(reader), input.seed ?? randomInt(2 ** 31));
  return roller.roll(readRoller(input.source), input.entryId).map(({ working, result }) => ({
    working,
    result: plainWords(
      parse(result),
      ({ id = 0, name, label }) => label ?? name ?? roller.nameOf(id) ?? '',
    ).trim(),
  }));
};
