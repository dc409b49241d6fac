import { compact, partition } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { whom } from '#shared/rules/encounter/target.ts';
import type { Move, Walk } from '#shared/rules/encounter/mode.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import { boundedField, type Field } from '#shared/rules/form/field.ts';
import { isAsleep } from '../play/lastingEffects.ts';
import { gripOf } from '../play/minds.ts';
import { attackMove, mindMoves, reactionMoves } from './attackMoves.ts';
import {
  attackOf,
  difficultyField,
  type Offered,
  simple,
  targetField,
  targetOf,
  weaponField,
} from './moveFields.ts';
import { type Battle, distance, EFFORT } from './battle.ts';
import { canCrush, type Cut, cutChance, cutNet, dexterityOf, mightOf, untangle } from './holds.ts';
import type { Fighter } from './fighter.ts';
import { giveAntidote } from './harm.ts';
import { intentOf } from './intent.ts';
import { planSpell } from './magic.ts';
import { magicMoveId, magicMoves } from './magicMoves.ts';
import { contactOf } from './minds.ts';
import { advance, farthest } from './turnOrder.ts';
import { rulings } from './rulings.ts';
import { bindWounds, carryOut, type Intent, type PlainMove, stride, walk } from './tactics.ts';

const AID = {
  free: { label: 'Untangle someone', needs: (other) => other.isEntangled },
  bind: { label: 'Bind wounds', needs: ({ own }) => own.bleeding > 0 },
  antidote: {
    label: 'Give an antidote',
    needs: ({ own, sheet }) => own.poisoned > 0 || isAsleep(sheet),
  },
} satisfies Record<string, { label: string; needs(other: Fighter): boolean }>;

function whyNotWalk(battle: Battle, fighter: Fighter, feet: number): string | undefined {
  const left = Math.max(0, farthest(battle, fighter) - fighter.own.moved);
  return feet > left ? `${fighter.name} can move ${left} more feet in this turn.` : undefined;
}

/** A walk to a place of the game master's choosing, which takes an action as any move does. */
export function walkOf(battle: Battle, fighter: Fighter, feet: number): Walk | undefined {
  const { own, name, isTrapped } = fighter;
  if (battle.state.acting !== fighter.id || battle.state.reactions.length > 0) return undefined;
  const isTiedUp = isTrapped || own.heldBy !== 0 || own.holdsMind || own.casting;
  const cost = `−${fighter.movePenalty(own.moved + feet)} to skills`;
  return {
    cost,
    obstacle: isTiedUp ? `${name} cannot move now.` : whyNotWalk(battle, fighter, feet),
    book() {
      own.moved += feet;
      battle.spend(fighter, EFFORT.none);
      battle.say?.(`${name} moves ${feet} feet (${cost} in this turn).`);
      advance(battle);
    },
  };
}

function walkMove(battle: Battle, fighter: Fighter, intent: Intent): Move {
  const initial = intent.move === 'advance' ? intent.feet : stride(battle, fighter);
  return {
    id: 'advance',
    label: 'Move',
    fields: [
      { ...targetField(battle, fighter), label: 'Toward' },
      boundedField('feet', 'Feet (− away)', -100_000, 100_000, initial),
    ],
    make(answers) {
      const [target, feet] = [targetOf(battle, answers), answers.number('feet')];
      const obstacle = whyNotWalk(battle, fighter, Math.abs(feet));
      if (obstacle) throw new Refusal(obstacle);
      if (feet > 0 && !battle.ground.hasWay(fighter, target))
        throw new Refusal(`No way leads to ${target.name}. Is a door shut?`);
      walk(
        battle,
        fighter,
        target,
        battle.ground.map ? feet : Math.min(feet, distance(fighter, target)),
      );
    },
  };
}

/** Makes the moves that help someone who needs it, the fighter included. */
function aidBy(
  battle: Battle,
  fighter: Fighter,
): (id: keyof typeof AID, help: (other: Fighter) => void) => Offered {
  return (id, help) => {
    const needy = battle.fighters.filter((other) => other.fate !== 'dead' && AID[id].needs(other));
    const make = (answers: Answers): void => {
      battle.spend(fighter, EFFORT.none);
      help(targetOf(battle, answers));
    };
    return needy.length > 0 && { id, label: AID[id].label, fields: [whom('Who', needy)], make };
  };
}

function cutMove(battle: Battle, fighter: Fighter): Offered {
  const netted = battle.fighters.filter(({ own }) => own.netted > 0);
  const blades = fighter.profile.attacks.filter(
    ({ weapon }) => weapon.style === 'MEL' && weapon.PB > 0 && fighter.canUse(weapon),
  );
  if (netted.length === 0 || blades.length === 0 || fighter.isEntangled) return undefined;
  const cutOf = (answers: Answers): Cut => ({
    by: fighter,
    victim: targetOf(battle, answers),
    attack: attackOf(fighter, answers),
    DF: answers.number('DF'),
  });
  return {
    id: 'cut',
    label: 'Cut a net',
    fields: [whom('Around', netted), weaponField(fighter, blades), difficultyField(battle)],
    odds: (answers) => [cutChance(battle, cutOf(answers)).chance('Attack', '8.03')],
    make(answers) {
      battle.spend(fighter, EFFORT.full);
      cutNet(battle, cutOf(answers));
    },
  };
}

function turnMoves(battle: Battle, fighter: Fighter, intent: Intent): Offered[] {
  const { own } = fighter;
  const does = (move: PlainMove, label: string, odds?: Move['odds']): Move =>
    simple(move, label, () => carryOut(battle, fighter, { move }), odds);
  const mights: Move['odds'] = () =>
    [fighter, battle.get(own.heldBy)].map((one) =>
      mightOf(battle, one).figure(
        `Might of ${one.name}`,
        'Each takes a roll off, and the higher leads',
        '4.05',
      ),
    );
  if (own.holdsMind) {
    const { actor, target } = contactOf(battle, fighter, battle.get(own.mindWith));
    return [does('holdMind', 'Keep the mental hold', () => [actor, target].map(gripOf))];
  }
  const { casting } = own;
  if (casting)
    return [
      does('finishCasting', 'Finish the spell', () => [planSpell(battle, fighter, casting).chance]),
    ];

  const captive = battle.captiveOf(fighter);
  const isFree = !fighter.isTrapped && !fighter.isPinned;
  const hasCompany = battle.fighters.some((other) => other !== fighter && other.fate !== 'dead');
  const aid = aidBy(battle, fighter);
  return [
    isFree && hasCompany && attackMove(battle, fighter, intent),
    ...(hasCompany ? mindMoves(battle, fighter) : []),
    ...magicMoves(battle, fighter),
    own.heldBy !== 0 && does('breakFree', 'Break the hold', mights),
    fighter.isEntangled &&
      does('untangle', 'Struggle free', () => [
        dexterityOf(battle, fighter).chance('DX roll', '8.03'),
      ]),
    captive &&
      canCrush(battle, captive) &&
      simple('crush', `Crush ${captive.name}`, () =>
        carryOut(battle, fighter, { move: 'crush', target: captive }),
      ),
    isFree && hasCompany && own.heldBy === 0 && walkMove(battle, fighter, intent),
    !fighter.isEntangled && aid('free', (other) => untangle(battle, fighter, other)),
    cutMove(battle, fighter),
    isFree && aid('bind', (other) => bindWounds(battle, other)),
    isFree && aid('antidote', (other) => giveAntidote(battle, other)),
    does('wait', 'Wait, or something else'),
  ];
}

/** Puts the move that is meant first, aimed at whom it is meant for. */
function suggesting(intent: Intent, moves: Move[]): Move[] {
  const id = intent.move === 'power' ? magicMoveId(intent.power.source) : intent.move;
  const aimed = (field: Field): Field =>
    field.key === 'target' && field.type === 'choice' && 'target' in intent
      ? { ...field, initial: String(intent.target.id) }
      : field;
  const [meant, others] = partition(moves, (move) => move.id === id);
  return [...meant.map((move) => ({ ...move, fields: move.fields.map(aimed) })), ...others];
}

export function movesOf(battle: Battle, fighter: Fighter): Move[] {
  if (battle.state.acting !== fighter.id) return compact(rulings(battle, fighter));
  const [reaction] = battle.state.reactions;
  if (reaction) return reactionMoves(battle, reaction);
  const intent = intentOf(battle, fighter);
  return suggesting(
    intent,
    compact([...turnMoves(battle, fighter, intent), ...rulings(battle, fighter)]),
  );
}
