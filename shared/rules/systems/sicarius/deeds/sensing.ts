import type { Figure } from '#shared/rules/figure.ts';
import type { Plan } from '#shared/rules/world/deed.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { Actor } from '../play/actor.ts';

interface Sensing {
  skill: string;
  chance: Figure;
  /** As in "Mara reads the aura of Tam". */
  deed: string;
  figures?: Figure[];
  /** Books a success, and gives its cost in POW. */
  succeed(margin: number, dice: Roller): number;
}

/** The plan of an occult sense: one roll, which costs 1d10 POW if it fails. */
export function sensing(
  actor: Actor,
  { skill, chance, deed, figures = [], succeed }: Sensing,
): Plan {
  return {
    figures: [chance, ...figures],
    perform(dice) {
      const margin = actor.attempt(dice, chance, skill);
      if (margin < 0) actor.payForFailure(dice);
      else actor.spend(succeed(margin, dice));
      return margin < 0 ? `${actor.name} fails at ${skill}` : `${actor.name} ${deed}`;
    },
  };
}
