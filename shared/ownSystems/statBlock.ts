import { partition } from 'es-toolkit';
import type { BlockContext, Cell, Roll, RowName, Section, Stat } from '#shared/rules/statBlock.ts';
import { queryWords } from '#shared/text/fold.ts';
import { formatAs } from '#shared/text/numbers.ts';
import { usedActions, usesLeft } from './actions.ts';
import { canRoll } from './attempt.ts';
import { inWords, rowTitle } from './columns.ts';
import { deedId } from './deeds.ts';
import {
  type FieldOf,
  isLong,
  isNumeric,
  type OwnField,
  type SectionDefinition,
  styleOf,
} from './definition.ts';
import type { Reading, Row } from './reading.ts';
import { linkedId } from './sheetData.ts';

const asWords = (text: unknown): string => ` ${queryWords(String(text)).join(' ')} `;

/** A number counts only as a bonus, or after a colon, and not as in "5 feet". */
const spellsOut = (text: string, value: unknown): boolean =>
  typeof value === 'number'
    ? new RegExp(`${value < 0 ? '[-−–] ?' : '(?:\\+ ?|: )'}${Math.abs(value)}(?![\\dd])`).test(text)
    : asWords(text).includes(asWords(value));

class Writer {
  readonly #reading: Reading;
  readonly #context: BlockContext;

  constructor(reading: Reading, context: BlockContext) {
    [this.#reading, this.#context] = [reading, context];
  }

  #shows = (field: OwnField): boolean =>
    !this.#context.compact || field.inStatBlock !== false || this.#isPrinted(field);

  /** Where nothing is worked out, a modifier may be all that is known of an ability. */
  #isPrinted({ id }: OwnField): boolean {
    const { onlyStated = false, printed = {} } = this.#reading.data;
    return onlyStated && id in printed;
  }

  #cell(field: OwnField, row?: Row): Cell | undefined {
    const reading = this.#reading;
    if (!reading.isStated(field, row)) return undefined;
    if (field.type === 'link') {
      const id = linkedId(reading.stored(field, row));
      return id && this.#context.entry(id)?.name;
    }
    if (!isNumeric(field)) return inWords(field, reading.tried(field, row));
    const result = { ...reading.figure(field, row), style: styleOf(field) };
    const isAsWritten =
      field.type === 'number' && result.terms.length === 0 && result.computed === undefined;
    if (!isAsWritten) return result;
    return result.style ? formatAs(result.value, result.style) : result.value;
  }

  #roll({ roll: id }: OwnField, row?: Row): Roll | undefined {
    const { book, layout } = this.#reading;
    const roll = layout.rolls.find((one) => one.id === id);
    if (!roll || !canRoll(this.#reading, roll, row)) return undefined;
    const given = row && roll.list === row.list.id ? { row: row.id } : undefined;
    const asks =
      roll.target !== undefined || roll.asks.length > 0 || (roll.list !== undefined && !given);
    return { deed: deedId(book, layout, roll.id), given, asks };
  }

  #stat(field: OwnField): Stat {
    const value = this.#cell(field);
    const isUnticked = field.type === 'flag' && value === 'No' && this.#context.compact;
    return {
      label: field.label,
      short: field.short,
      value: isUnticked ? undefined : value,
      // A number that something has changed is no longer the one that is stored.
      path:
        field.type === 'number' && value !== undefined && typeof value !== 'object'
          ? ['values', field.id]
          : undefined,
      roll: this.#roll(field),
    };
  }

  #rowName(row: Row): RowName {
    const [first] = row.list.columns;
    const id = first?.type === 'link' ? linkedId(this.#reading.stored(first, row)) : undefined;
    const linked = id === undefined ? undefined : this.#context.entry(id);
    return {
      name: linked?.name ?? rowTitle(this.#reading, row),
      entryId: linked?.id,
      roll: this.#roll(row.list, row),
    };
  }

  /** A list with a long text reads as paragraphs, and any other as a table. */
  #list(list: FieldOf<'list'>): Section {
    const [rows, title] = [this.#reading.rows(list), list.label];
    const [first = list, ...others] = list.columns;
    const [long, brief] = partition(others.filter(this.#shows), isLong);
    if (long.length === 0) {
      return {
        title,
        columns: [first, ...brief].map(({ label, short }) => ({ label, short })),
        rows: rows.map((row) => [
          this.#rowName(row),
          ...brief.map((column) => this.#cell(column, row) ?? ''),
        ]),
      };
    }
    const paragraphs = rows.map((row) => {
      const said = (column: OwnField): string | number | undefined => {
        const cell = this.#cell(column, row);
        return cell !== undefined && isNumeric(column)
          ? this.#reading.figure(column, row).value
          : (cell as string | undefined);
      };
      const written = (column: OwnField): string => {
        const value = said(column);
        return `${column.label}: ${typeof value === 'number' ? formatAs(value, styleOf(column)) : value}.`;
      };
      const text = long.flatMap((column) => said(column) ?? []).join('\n');
      // Even on a full sheet, a description stands in for the columns that a stat block leaves out.
      const given = brief
        .filter((column) => !text || column.inStatBlock !== false)
        .filter((column) => said(column) && !['No', 'None'].includes(String(said(column))));
      // A description from a book says the numbers itself, until one of them is changed.
      const isRepeated = given.every((column) => spellsOut(text, said(column)));
      const facts = isRepeated ? [] : given.map(written);
      const { name, roll } = this.#rowName(row);
      // A secret fence counts only at the start of a line, and front matter only at the top.
      return { name, roll, text: `${text}\n${facts.join(' ')}`.trim() };
    });
    return { title, paragraphs };
  }

  section({ title, secret, scores, fields: all }: SectionDefinition): Section[] {
    const reading = this.#reading;
    const fields = all.filter(this.#shows);
    const pools = fields
      .filter((field) => field.type === 'pool')
      .filter((pool) => reading.isStated(pool));
    const brief = fields.filter(
      (field) => !['pool', 'list'].includes(field.type) && !isLong(field),
    );
    const sections: Section[] = [
      {
        title,
        pools: pools
          .filter((pool) => !this.#context.compact || reading.figure(pool).value > 0)
          .map((pool) => ({
            label: pool.label,
            short: pool.short,
            left: reading.left(pool),
            full: reading.figure(pool),
            spentAt: ['spent', pool.id],
            least: pool.least,
            tone: pool.tone,
          })),
      },
      { title, scores, values: brief.map((field) => this.#stat(field)) },
      ...fields
        .filter(isLong)
        .map((field) => ({ title: field.label, text: reading.stored(field) as string })),
      ...fields.flatMap((field) => (field.type === 'list' ? this.#list(field) : [])),
    ];
    return sections.map((section) => ({ ...section, secret }));
  }
}

export function statBlockOf(reading: Reading, context: BlockContext): Section[] {
  const writer = new Writer(reading, context);
  const chips = reading
    .conditions()
    .map(({ label, stacks }) => ({ text: stacks > 1 ? `${label} ${stacks}` : label }));
  const pools = usedActions(reading).map((action) => ({
    label: `Uses of ${action.name}`,
    left: usesLeft(action, reading.data.used),
    full: action.uses,
    spentAt: ['used', action.counter],
  }));
  // An action may be named by a row of a secret list.
  const uses = { title: 'Uses left', secret: true, pools };
  const sections = reading.layout.sections.flatMap((section) => writer.section(section));
  // The first section begins with its pools, which stay on top.
  return [{ title: 'Conditions', chips }, ...sections.toSpliced(1, 0, uses)];
}
