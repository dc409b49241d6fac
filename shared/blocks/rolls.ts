import { proseOnly } from '#shared/markdown/prose.ts';
import { replaceSpans, spansMatching } from '#shared/markdown/spans.ts';

/** Some bestiaries repeat a roll in brackets for their plugin: "+7 (1d20+7)" or "1d6 (1d6)". */
const REPEATED_DICE = /\b(\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4})?) \(\1\)/g;
const BONUS = String.raw`[+−-]\d{1,2}(?![\w/%-]|[.,]\d)`;
const ITS_ROLL = String.raw` \(1?d20 ?[+-]+ ?\d{1,2}\)`;
/** In "2d6 +3" and "+1 status bonus" the number is added to something else. */
const ANY_BONUS = String.raw`(?<!\d |[^\s(])${BONUS}(?! (?:status|circumstance|item|bonus|penalty|to all|striking)\b)`;
const ATTACK_BONUS = String.raw`(?<=:[*_]{0,3} )${BONUS}|(?<!\S)${BONUS}(?= to hit)`;

const rolling = (bonus: string): RegExp => new RegExp(`${BONUS}${ITS_ROLL}|${bonus}`, 'g');
const [IN_A_LIST, IN_PROSE] = [rolling(ANY_BONUS), rolling(ATTACK_BONUS)];

/** A bonus such as "+4" that a click adds to a d20. */
export const d20 = (bonus: string): string =>
  `\`dice: 1d20${bonus.replace('−', '-')}|text(${bonus})\``;

/** Lets bonuses roll: all of them in a list of saves or skills, and in prose those of attacks. */
export function withRolls(typed: string, isList: boolean): string {
  const text = typed.replace(REPEATED_DICE, '$1');
  if (!/[+−-]\d/.test(text)) return text;
  const bonuses = spansMatching(proseOnly(text), isList ? IN_A_LIST : IN_PROSE);
  return replaceSpans(text, bonuses, ({ from, to }) =>
    d20(text.slice(from, to).split(' ')[0] ?? ''),
  );
}
