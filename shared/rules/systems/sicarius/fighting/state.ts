import { z } from 'zod';
import { aiming } from '#shared/rules/encounter/aim.ts';
import { tokenFields } from '#shared/rules/encounter/ground.ts';
import { wholeNumber } from '#shared/values.ts';

const count = z.number().default(0);
const flag = z.boolean().default(false);

export const LONG_AGO = -100;
export const LUCK_USES = ['Against any wound', 'Against a felling blow', 'Never'] as const;

export const USUAL_LUCK = { player: LUCK_USES[0], named: LUCK_USES[1], copy: LUCK_USES[2] };

/** A combatant's id is never 0, so 0 stands for nobody. A pulse is counted from the start of the fight. */
export const ownState = z.object({
  ...tokenFields,
  /** Without a map: feet along the one line on which everyone stands. */
  at: wholeNumber('The position', -100_000, 100_000).default(0),
  modifier: wholeNumber('The modifier', -1000, 1000).default(0),
  luck: z.enum(LUCK_USES).optional(),
  ambush: z.enum(['No', 'Yes']).default('No'),

  /** The pulse of the next action, and a d100 that settles ties. */
  next: count,
  tie: count,
  foe: count,
  gone: flag,
  /** With the ranged weapon, in this fight. */
  shots: count,

  /** In this Combat Turn: feet moved, and exertion from 0 to 1. */
  moved: count,
  effort: count,
  /** Parts of a point of fatigue, carried to the next turn. */
  tiring: count,
  evadedAt: z.number().default(LONG_AGO),
  /** After a failed Dual Weapon roll: who has an advantage, and how great. */
  openTo: count,
  opening: count,
  unawareUntil: count,

  heldBy: count,
  /** What a hold takes off, as of the pulse `freedAt` once it is broken. */
  hold: count,
  freedAt: count,
  crushedInTurn: count,
  boloed: flag,
  netted: count,
  prone: flag,
  mindWith: count,
  holdsMind: flag,

  grievous: z.array(z.string()).default([]),
  bleeding: count,

  /** The LIF that poison has taken, of which an antidote gives back three quarters. */
  poisoned: count,
  casting: z
    .object({
      spell: z.number(),
      target: z.number(),
      link: z.number(),
      preparation: z.number(),
      aiming: aiming.optional(),
    })
    .optional(),
});
export type Own = z.infer<typeof ownState>;

const blow = z.object({ damage: z.number(), burns: z.boolean(), poison: z.string().optional() });
export type Blow = z.infer<typeof blow>;

/** A choice that comes before anyone's next action. */
const reaction = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('luck'), who: z.number(), blow }),
  z.object({
    kind: z.enum(['riposte', 'counter', 'regrapple']),
    who: z.number(),
    against: z.number(),
    /** Among the combatant's attacks. */
    attack: z.number(),
  }),
]);
export type Reaction = z.infer<typeof reaction>;

export const battleState = z.object({
  pulse: count,
  acting: count,
  reactions: z.array(reaction).default([]),
});
export type BattleState = z.infer<typeof battleState>;
