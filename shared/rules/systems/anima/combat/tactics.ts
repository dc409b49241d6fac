// What changes of mind cost a combatant in reverse initiative, and how Tactics eases that.
import { z } from 'zod';
import { tokenFields } from '#shared/rules/encounter/ground.ts';
import { formatSigned } from '#shared/text/numbers.ts';
import { whom } from '#shared/rules/encounter/target.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import { choiceField } from '#shared/rules/form/field.ts';
import {
  type Combatant,
  combatantIn,
  type Move,
  type Table,
} from '#shared/rules/encounter/mode.ts';
import { type Figure, sumOf } from '#shared/rules/figure.ts';
import type { CharacterSheet } from '../character/sheet.ts';
import {
  actionBonus,
  alliesHelped,
  CHANGE_PENALTY,
  freeChanges,
  SURPRISE_PENALTY,
  tacticsGroup,
} from './initiative.ts';
import { initiative, rollCheck, skillTerms } from './rounds.ts';

export const STANCES = ['Normal', 'Pure Defense', 'Riposte'] as const;

const count = z.number().default(0);
/** Lasts one round. */
export const own = z.looseObject({
  ...tokenFields,
  initiative,
  declared: z.string().optional(),
  stance: z.enum(STANCES).default('Normal'),
  /** In feet, on a map. */
  moved: count,
  attacks: count,
  defences: count,
  /** Hit this round, and so on the defensive. */
  pressed: z.boolean().default(false),
  changes: count,
  surprises: count,
  /** The total of a Tactics check for oneself. */
  tactics: z.number().optional(),
  /** Free changes from an ally's Tactics. */
  given: count,
  /** How many allies can still be given one; absent until that check is rolled. */
  toGive: z.number().optional(),
  plan: count,
  nextPlan: count,
  /** Has fled or yielded, which outlasts the round. */
  gone: z.boolean().optional(),
});

export type Own = z.infer<typeof own>;
export type Member = Combatant<CharacterSheet, Own>;

export function actionModifier({ changes, surprises, tactics = 0, given, plan }: Own): Figure {
  return sumOf('Actions', '−25 a change that is not free, −10 a change after a surprise', {
    'Changes of mind': CHANGE_PENALTY * Math.max(0, changes - given - freeChanges(tactics)),
    Surprises: SURPRISE_PENALTY * surprises,
    Tactics: actionBonus(tactics),
    'Following the plan': plan,
  });
}

export function tacticsMoves(member: Member, members: Member[], table: Table): (Move | false)[] {
  const { own: round } = member;
  const side = members.filter((other) => other.side === member.side);
  const allies = side.filter((ally) => ally !== member && ally.own.given === 0);
  const roll = (): number =>
    rollCheck(table, member, 'Tactics', skillTerms(table, member, 'Tactics'));
  const help = (answers: Answers): void => {
    round.toGive ??= Math.min(side.length, alliesHelped(roll()));
    if (round.toGive === 0) return;
    const ally = combatantIn(allies, answers.number('target'));
    round.toGive -= 1;
    ally.own.given += 1;
    table.say?.(`${ally.name} has a free change.`);
  };
  const plan = (answers: Answers): void => {
    const { bonus } = tacticsGroup.run({
      result: roll(),
      enemyUnderstands: answers.text('understood') === 'Yes',
    });
    for (const ally of side) ally.own.nextPlan = Math.max(ally.own.nextPlan, bonus.value);
    table.say?.(`The plan gives ${member.side} ${formatSigned(bonus.value)} next round.`, bonus);
  };
  const understood = choiceField('understood', 'The enemy understands it', ['No', 'Yes']);
  return [
    round.tactics === undefined && {
      id: 'tactics',
      label: 'Tactics for oneself',
      fields: [],
      make: () => void (round.tactics = roll()),
    },
    round.toGive !== 0 &&
      allies.length > 0 && {
        id: 'help',
        label: 'Tactics for an ally',
        fields: [whom('Ally', allies)],
        make: help,
      },
    { id: 'plan', label: 'Call a plan', fields: [understood], make: plan },
  ];
}
