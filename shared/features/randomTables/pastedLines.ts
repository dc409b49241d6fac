import { leadingRange, parseRange, type Range } from '#shared/rules/dice/ranges.ts';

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
const NUMBER = String.raw`\d{1,3}(?:[-–]\d{1,3})?`;
/** The comma of "4,5" or "99,100", but not that of "1,500". */
const BETWEEN_NUMBERS = String.raw`(?<=9\d),(?=100\b)|,(?=\d\d?\b)|, +| (?:or|and|&) `;
const NUMBER_LIST = new RegExp(
  String.raw`^${NUMBER}(?:(?:${BETWEEN_NUMBERS})${NUMBER}){1,20}(?=$|[\s:)]|[.,](?!\d))`,
);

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
export function listedRanges(line: Line): Numbered | undefined {
  const [first = '', ...others] = line.cells.filter(Boolean);
  const list = NUMBER_LIST.exec(first)?.[0];
  if (!list) return firstRange(line);
  const ranges: Range[] = [];
  for (const [low, high] of list.split(new RegExp(BETWEEN_NUMBERS)).map(parseRange)) {
    const last = ranges.at(-1);
    if (last?.[1] === low - 1) last[1] = high;
    else ranges.push([low, high]);
  }
  return {
    ranges: ranges as Numbered['ranges'],
    rest: [first.slice(list.length), ...others.filter(Boolean)].join(', '),
  };
}
