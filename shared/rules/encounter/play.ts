import { Refusal } from '#shared/refusal.ts';
import { Answers, type TypedAnswers } from '../form/answers.ts';
import type { Combatant, Fate, Fight, Move } from './mode.ts';

export function makeMove(fight: Fight, by: Combatant, moveId: string, typed: TypedAnswers): Move {
  const move = fight.moves(by.id).find(({ id }) => id === moveId);
  if (!move) throw new Refusal(`${by.name} cannot make the move "${moveId}" now.`);
  if (move.obstacle) throw new Refusal(move.obstacle);
  move.make(new Answers(move.fields, typed));
  return move;
}

export const sidesOf = (combatants: { side: string }[]): string[] => [
  ...new Set(combatants.map(({ side }) => side)),
];

/** The side of the player characters, or failing that the first. */
export const partyOf = (combatants: Combatant[]): string | undefined =>
  (combatants.find(({ role }) => role === 'player') ?? combatants[0])?.side;

/** The sides that have someone left standing. `fates` follows the combatants. */
export const sidesLeft = (combatants: { side: string }[], fates: Fate[]): string[] =>
  sidesOf(combatants.filter((_, index) => fates[index] === 'up'));
