// Numbers as stat blocks and spreadsheets spell them.
import { readFraction, readNumber } from '#shared/text/numbers.ts';

/** A spreadsheet turns 1/2, 1/4 and 1/8 into dates, with the day or the month first. */
const AS_DATE =
  /^(?:\d{4}-)?0?(?:1[-/.]0?([248])|([248])[-/.]0?1)(?:[-/.]\d{2,4})?(?:[T ]00:00.*)?$/;
const MONTHS: Record<string, string> = { jan: '1', feb: '2', apr: '4', aug: '8' };

export function typedNumber(text: string | undefined): number | undefined {
  const read = readNumber(text ?? '');
  return typeof read === 'number' ? read : undefined;
}

/** "15 (natural armor)" is a number and a remark. */
export function numberAndRemark(text: string): [number | undefined, string] {
  const [, number, remark = ''] =
    /^([+−–-]?\d[\d.,]*(?<=\d))(?![\dd/]|[.,]\d|[Ee][+-]?\d)(.*)/s.exec(text.normalize('NFKC')) ??
    [];
  // Hit points and experience are whole, so a mark before three digits groups thousands.
  const value = typedNumber(number?.replace(/[.,](?=\d{3}\b)/g, ''));
  return [value, remark.replace(/^[\s;,]+|[\s;]+$/g, '').replace(/^\(([^()]*)\)$/, '$1')];
}

/** "1/4 (50 XP)", "¼", "0.25" or "Creature -1". */
export function ratingIn(typed: string): number | undefined {
  const text = typed
    .normalize('NFKC')
    .replace('⁄', '/')
    .replace(/^(?:Creature|CR|Level)\s*|\s*\(.*/gi, '')
    .replace(/[a-z]{3,}/i, (month) => MONTHS[month.slice(0, 3).toLowerCase()] ?? month);
  const read = readFraction(text);
  if (typeof read === 'number') return read;
  const [, month, day] = AS_DATE.exec(text) ?? [];
  return (month ?? day) ? 1 / Number(month ?? day) : undefined;
}

/** "Stealth +6, Legal lore: +11". */
export const bonusesIn = (text: string): { name: string; bonus: number }[] =>
  [...text.replace(/\([^()]*\)/g, '').matchAll(/(\p{L}[\p{L}' ]{0,60}?):? ?([+−–-]?\d+)/gu)].map(
    ([, name = '', bonus]) => ({
      name,
      bonus: typedNumber(bonus) ?? 0,
    }),
  );
