/** Made when it is first needed, since that takes as long as opening a campaign. */
let grouping: Intl.NumberFormat | undefined;
const THOUSANDS = /\B(?=(?:\d{3})+$)/g;

export function formatNumber(value: number): string {
  if (Number.isSafeInteger(value)) return String(value).replace(THOUSANDS, ',').replace('-', '−');
  grouping ??= new Intl.NumberFormat('en-US', {
    maximumFractionDigits: 12,
    maximumSignificantDigits: 4,
    roundingPriority: 'morePrecision',
  });
  return grouping.format(value + 0).replace('-', '−');
}

export function formatSigned(value: number): string {
  return value > 0 ? `+${formatNumber(value)}` : formatNumber(value);
}

/** Halves, quarters and eighths below 1 are written as 3/8, and any other number as usual. */
function formatFraction(value: number): string {
  const under = [2, 4, 8].find((parts) => Number.isInteger(value * parts));
  return under && value > 0 && value < 1 ? `${value * under}/${under}` : formatNumber(value);
}

const STYLES = { plain: formatNumber, signed: formatSigned, fraction: formatFraction };
export type NumberStyle = keyof typeof STYLES;

export const formatAs = (value: number, style: NumberStyle = 'plain'): string =>
  STYLES[style](value);

const PERCENT_DECIMALS = 6;

/** Never rounds to 0% or 100%, because the Infinite Die reaches neither. */
export function formatProbability(probability: number): string {
  const percent = Number((probability * 100).toFixed(PERCENT_DECIMALS));
  const smallest = 10 ** -PERCENT_DECIMALS;
  if (percent === 0) return `under ${smallest.toFixed(PERCENT_DECIMALS)}%`;
  if (percent === 100) return `over ${(100 - smallest).toFixed(PERCENT_DECIMALS)}%`;
  return `${percent}%`;
}

/** A chance as it is read at the table: in whole percent, but never rounded to a certainty. */
export function formatChance(probability: number): string {
  const percent = probability * 100;
  if (Number.isInteger(percent) || (percent >= 1 && percent <= 99))
    return `${Math.round(percent)}%`;
  const tenths = Math.round(percent * 10);
  if (tenths === 0) return '<0.1%';
  return tenths === 1000 ? '>99.9%' : `${tenths / 10}%`;
}

export function countOf(
  count: number,
  singular: string,
  plural = `${singular.replace(/(?<=[^aeiou])y$/, 'ie')}s`,
): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/**
 * Reads a number as people type it. Anything else comes back as the text it was, so that a schema
 * can quote it. "1,234" and "1.234" stay text: each is a thousand in one country and not in another.
 */
export function readNumber(typed: string): number | string {
  const text = typed.trim();
  if (/^\d+$/.test(text)) return Number(text);
  const plain = text.normalize('NFKC').replace(/^[−–]/, '-');
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(plain)) return text;
  return /^[+-]?\d+([.,]\d+)?$/.test(plain) ? Number(plain.replace(',', '.')) + 0 : text;
}

/** As `readNumber`, and also "1/4". */
export function readFraction(typed: string): number | string {
  const [, over, under] = /^(\d+) ?[/⁄] ?([1-9]\d*)$/.exec(typed.trim().normalize('NFKC')) ?? [];
  return under ? Number(over) / Number(under) : readNumber(typed);
}
