import { plainText } from '#shared/markdown/plain.ts';
import { DICE_ROLLER, readRoller } from '#shared/markdown/roller.ts';

const D20_AFTER_BONUS = /(?<=\d) \(1?d20 ?[+-]+ ?\d{1,2}\)/g;
const REPEATED_DICE = /\b(\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4})?) \(\1\)/g;

function asShown(span: string, code: string): string {
  if (!DICE_ROLLER.test(code)) return span;
  const { label, formula } = readRoller(code);
  return label ?? formula;
}

/** Markdown as a sheet's plain text, without the rolls that a source repeats in brackets for clicking. */
export const asPlain = (markdown: string, nameOf?: (id: number) => string | undefined): string =>
  plainText(
    markdown.replace(/`([^`]*)`/g, asShown),
    ({ label, anchor, name, id }) => label ?? anchor ?? name ?? nameOf?.(id ?? 0) ?? '',
  )
    .replace(D20_AFTER_BONUS, '')
    .replace(REPEATED_DICE, '$1')
    .replace(/\s*\n\s*/g, '\n')
    .replace(/ {2,}/g, ' ')
    .trim();
