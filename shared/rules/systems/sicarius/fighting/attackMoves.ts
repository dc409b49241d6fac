// The forms of attacks, and of the answers to them.
import { Refusal } from '#shared/refusal.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import { choiceField, type Field } from '#shared/rules/form/field.ts';
import { type Aim, aimFields, aimingIn, landed } from '#shared/rules/encounter/aim.ts';
import type { Move } from '#shared/rules/encounter/mode.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { luckChance } from '../play/luck.ts';
import { ASSAULT, assaultChance, type Contact, GRAPPLE, reachChance } from '../play/minds.ts';
import {
  aimAttack,
  exchangeWith,
  attackChance,
  bestGuard,
  dualChance,
  type Exchange,
  guardChance,
} from './attack.ts';
import { aimOf, type Battle } from './battle.ts';
import type { Fighter } from './fighter.ts';
import {
  attackOf,
  difficultyField,
  linkField,
  targetField,
  targetOf,
  weaponField,
} from './moveFields.ts';
import { assaultInFight, contactOf, seizeMind } from './minds.ts';
import type { Reaction } from './state.ts';
import { attackInTurn, type Intent, react, returnExchange, wouldTake } from './tactics.ts';

const DEFENCES = ['Best', 'Evade', 'Weapon', 'Off hand', 'Shield', 'None'];
const DEFENDING_SLOTS: Record<string, string | undefined> = {
  Weapon: 'weapon',
  'Off hand': 'offHand',
  Shield: 'shield',
};

function exchangeOf(battle: Battle, attacker: Fighter, answers: Answers): Exchange {
  const target = targetOf(battle, answers);
  const attack = attackOf(attacker, answers);
  const defence = answers.text('defence');
  let guard = defence === 'None' ? undefined : bestGuard(battle, target, attack.weapon.style);
  if (guard && defence !== 'Best') {
    guard = target.profile.guards.find(
      ({ piece }) => piece?.slot === DEFENDING_SLOTS[defence] && target.canUse(piece),
    );
    if (!guard) throw new Refusal(`${target.name} cannot defend that way (${defence}).`);
  }
  return { attacker, target, attack, guard, DF: answers.number('DF'), isReturn: false };
}

function oddsOf(battle: Battle, exchange: Exchange): Figure[] {
  const { target, guard, attack } = exchange;
  const defence =
    guard && guardChance(battle, target, guard, attack.weapon.style).chance(guard.name, '8.04');
  return [attackChance(battle, exchange).chance('Attack', '4.03'), ...(defence ? [defence] : [])];
}

export function attackMove(battle: Battle, fighter: Fighter, intent: Intent): Move {
  const suggested = intent.move === 'attack' ? intent.attack : undefined;
  return {
    id: 'attack',
    label: 'Attack',
    fields: [
      targetField(battle, fighter),
      weaponField(fighter, fighter.profile.attacks, suggested),
      choiceField('defence', 'Defence', DEFENCES),
      difficultyField(battle),
      ...aimFields(battle.ground),
    ],
    aim: (answers) => aimAttack(battle, exchangeOf(battle, fighter, answers), aimingIn(answers)),
    odds(answers) {
      const exchange = exchangeOf(battle, fighter, answers);
      const { patch, caught } = aimAttack(battle, exchange, aimingIn(answers));
      if (!patch) return oddsOf(battle, exchange);
      return caught.flatMap((one) =>
        oddsOf(battle, exchangeWith(battle, exchange, one)).map((odds) => ({
          ...odds,
          label: `${one.name}: ${odds.label}`,
        })),
      );
    },
    make(answers) {
      const exchange = exchangeOf(battle, fighter, answers);
      const aiming = aimingIn(answers);
      landed(aimAttack(battle, exchange, aiming));
      attackInTurn(battle, exchange, aiming);
    },
  };
}

export function mindMoves(battle: Battle, fighter: Fighter): Move[] {
  const reach = { name: 'their SP', feet: fighter.profile.stats.SP, across: 0 };
  const aim = (answers: Answers): Aim =>
    aimOf(battle, [fighter, targetOf(battle, answers)], reach, aimingIn(answers));
  const common = (
    id: string,
    label: string,
    chance: (contact: Contact) => Figure,
    ...more: Field[]
  ): Omit<Move, 'make'> => ({
    id,
    label,
    fields: [targetField(battle, fighter), ...more, linkField(battle), ...aimFields(battle.ground)],
    aim,
    odds: (answers) => [
      chance(contactOf(battle, fighter, targetOf(battle, answers), answers.number('link'))),
    ],
  });
  function reached(answers: Answers): Fighter {
    landed(aim(answers));
    return targetOf(battle, answers);
  }
  const moves: Move[] = [
    {
      ...common('psi', ASSAULT, assaultChance, choiceField('pool', 'Against', ['LIF', 'POW'])),
      make(answers) {
        const pool = answers.text('pool') === 'POW' ? 'POW' : 'LIF';
        assaultInFight(battle, fighter, reached(answers), pool, answers.number('link'));
      },
    },
    {
      ...common('seizeMind', GRAPPLE, reachChance),
      make: (answers) => seizeMind(battle, fighter, reached(answers), answers.number('link')),
    },
  ];
  return moves.filter(({ label }) => fighter.profile.character.knows(label));
}

const RETURNS = {
  riposte: 'Return attack',
  counter: 'Answer the Bash',
  regrapple: 'Grapple in return',
};

export function reactionMoves(battle: Battle, reaction: Reaction): Move[] {
  const who = battle.get(reaction.who);
  const isLuck = reaction.kind === 'luck';
  const take: Move = {
    id: 'react',
    label: isLuck ? `Luck against ${reaction.blow.damage} damage` : RETURNS[reaction.kind],
    fields: [],
    odds() {
      if (isLuck) return [luckChance(who.profile.character)];
      const exchange = returnExchange(battle, reaction);
      const dual =
        reaction.kind === 'riposte' ? [dualChance(battle, who).chance('Dual Weapon', '8.01')] : [];
      return [...dual, ...(exchange ? oddsOf(battle, exchange) : [])];
    },
    make: () => react(battle, true),
  };
  const label = isLuck ? `Take ${reaction.blow.damage} damage` : 'Let the chance pass';
  const pass: Move = { id: 'pass', label, fields: [], make: () => react(battle, false) };
  return wouldTake(battle, reaction) ? [take, pass] : [pass, take];
}
