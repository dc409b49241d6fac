import { z } from 'zod';
import { messageOf } from '#shared/refusal.ts';
import { matchKey } from '#shared/text/fold.ts';
import { text, wholeNumber } from '#shared/values.ts';
import { parseDice } from '../dice/expression.ts';
import type { Combatant } from './mode.ts';

/** The name that the sheet is stored under. No rule system owns it. */
export const PLAIN_SYSTEM = 'plain';
export const USUAL_INITIATIVE = '1d20';

const fullHitPoints = wholeNumber('Hit points', 1, 100_000);

const initiativeDice = text('Initiative', 200).superRefine((typed, context) => {
  try {
    parseDice(typed);
  } catch (error) {
    context.addIssue(messageOf(error));
  }
});

/** What a named character keeps between encounters of plain initiative. */
export const plainSheet = z.looseObject({
  hitPoints: fullHitPoints.optional(),
  lost: wholeNumber('Hit points lost', 0, 100_000).default(0),
  initiative: initiativeDice.optional(),
});

export type PlainSheet = z.infer<typeof plainSheet>;

/** More than all can be lost, since the full number can be lowered after a wound. */
export const hitPointsLeft = ({ hitPoints = 0, lost }: PlainSheet): number =>
  Math.max(0, hitPoints - lost);

const HIT_POINT_FIELDS = ['hp', 'hitpoints', 'maxhp', 'health', 'life'];

/** Fills the blanks from an entry's own fields, such as "HP: 45 (6d10+12)" and "Initiative: +2". */
export function withFields(sheet: PlainSheet, fields: Combatant['fields'] = []): PlainSheet {
  const stated = (names: string[]): string =>
    fields.find(({ name, value }) => value && names.includes(matchKey(name)))?.value.trim() ?? '';
  const points = /^\d+(?![\dd])/i.exec(stated(HIT_POINT_FIELDS).replace(/,(?=\d{3})/, ''));
  const dice = stated(['initiative', 'init']).replace(
    /^([-+−]?)(\d+)$/,
    (_, sign: string, bonus: string) => `${USUAL_INITIATIVE}${sign || '+'}${bonus}`,
  );
  return {
    ...sheet,
    hitPoints: sheet.hitPoints ?? fullHitPoints.safeParse(Number(points?.[0])).data,
    initiative: sheet.initiative ?? (dice ? initiativeDice.safeParse(dice).data : undefined),
  };
}
