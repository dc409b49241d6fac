import type { Roller } from '#shared/rules/world/roller.ts';
import { type CharacterSheet, levelOf } from '../sheets/character.ts';
import type { Rune } from '../sheets/playFields.ts';

/** The rune that each skill can stem from. */
const RUNE_OF = new Map<string | undefined, Rune>([
  ['Anark', 'Anark'],
  ['Summoning', 'Anark'],
  ['Mutari', 'Anark'],
  ['Prime', 'Prime'],
  ['Shift', 'Prime'],
  ['Unity', 'Prime'],
]);

/** The twisted rune that a skill stems from. A ward that was learned for itself stems from none. */
export function twistedRune(sheet: CharacterSheet, skill: string | undefined): Rune | undefined {
  const rune = RUNE_OF.get(skill);
  const ownWard = (skill === 'Mutari' || skill === 'Unity') && levelOf(sheet, skill) > 0;
  return rune && sheet.runes?.[rune]?.twisted && !ownWard ? rune : undefined;
}

/** A failure with a twisted rune has a chance to backfire that is as great as the miss. */
export function backfires(dice: Roller, margin: number): boolean {
  return margin < 0 && dice.infinite(`Backfire at ${-margin}`) <= -margin;
}

export function backfireText(rune: Rune, times = 1): string {
  const often = times > 1 ? ` ${times} times` : '';
  return `The twisted ${rune} backfires${often}. Rule on the opposite of what was meant.`;
}

/** What stems from a twisted rune costs half as much again, rounded down on the total. */
export const twistedCost = (pow: number, twisted: boolean): number =>
  twisted ? Math.floor(1.5 * pow) : pow;
