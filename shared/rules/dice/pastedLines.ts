import { leadingRange, type Range } from './ranges.ts';

const BULLET = /^[-*+•]\s+/;
const QUOTE_MARKS = /^(?:>\s)+|^>$/;
const RULE = /^[-=:|\s]*$/;
/** Under the heading of a Markdown table, or under a title. */
const UNDERLINE = /-\s*:?\s*\||\|\s*:?-|===/;
const FENCE = /^(?:```|~~~)[\w-]*$/;
/** Obsidian names a table or list with `^id`, after its last line or below it. */
const BLOCK_ID = /(?:^|\s)\^[a-z\d-]+$/i;
/** A bar inside `[[Vex|the stranger]]` does not end a cell. */
const CELL_BREAK = /\t|(?<!\\)\|(?![^[\]]{0,200}\]\])/;
const BOLD_NUMBER = /^(\*\*|__)(\d[^*_a-z]{0,20})\1/i;
/** The 5 of "4,5" or "4 or 5", but not the 500 of "1,500". */
const FURTHER_NUMBER = /^(?:,(?![1-9]\d\d\b|000)|,(?=100\b)|, +| (?:or|and|&) )(?=\d)/;
const LIST_COMMA = /(?<=^\d+(?:[-–]\d+)?),(?=\d)/;

export interface Line {
  number: number;
  cells: string[];
  bulleted: boolean;
  underlined: boolean;
  /** The cell that the heading calls Weight. */
  weight?: string;
}

/** The lines that hold any text, cut into cells and without Markdown's marks around them. */
export function linesOf(list: string): Line[] {
  const all = list.split(/\r\n|[\r\n]/).map((raw) => raw.trim().replace(QUOTE_MARKS, ''));
  return all.flatMap((raw, index) => {
    const line = raw.replace(BLOCK_ID, '').trim();
    if (RULE.test(line) || FENCE.test(line)) return [];
    const [first = '', ...others] = line
      .replace(BULLET, '')
      .replace(/^\||\|$/g, '')
      .split(CELL_BREAK)
      .map((cell) => cell.trim().replaceAll('\\|', '|'));
    const next = all[index + 1] ?? '';
    return {
      number: index + 1,
      cells: [first.replace(BOLD_NUMBER, '$2'), ...others],
      bulleted: BULLET.test(line),
      underlined: RULE.test(next) && UNDERLINE.test(next),
    };
  });
}

export const textOf = (cells: string[]): string => cells.filter(Boolean).join(', ');

export interface Numbered {
  ranges: [Range, ...Range[]];
  rest: string;
}

/** The range with which a line starts. */
export function firstRange({ cells }: Line): Numbered | undefined {
  const found = leadingRange(textOf(cells));
  return found && { ranges: [found.range], rest: found.rest };
}

/** All of the numbers in "4,5" or "1, 3, 5-6" at the start of a line. Neighbours become one range. */
export function listedRanges({ cells }: Line): Numbered | undefined {
  const [first = '', ...others] = cells.filter(Boolean);
  const ranges: Range[] = [];
  let rest = first;
  for (let from = 0; ;) {
    // On its own, "4,5" is no range: it could be a decimal.
    const found = leadingRange(rest.slice(from).replace(LIST_COMMA, ' ,'));
    if (!found) break;
    rest = found.rest.replace(/^ ,/, ',');
    const last = ranges.at(-1);
    if (last && last[1] + 1 === found.range[0]) last[1] = found.range[1];
    else ranges.push(found.range);
    const further = FURTHER_NUMBER.exec(rest);
    if (!further) break;
    from = further[0].length;
  }
  const [lowest, ...higher] = ranges;
  if (!lowest || /^,\d{3}/.test(rest)) return undefined;
  return { ranges: [lowest, ...higher], rest: [rest, ...others.filter(Boolean)].join(', ') };
}
