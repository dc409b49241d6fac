// Plays a fight in reverse initiative to its end, by the tracker's own moves.
import { clamp, maxBy, minBy } from 'es-toolkit';
import {
  conductOf,
  GANG_UP,
  type Policy,
  type Vitals,
  wouldFlee,
} from '#shared/rules/encounter/conduct.ts';
import {
  type Autopilot,
  combatantIn,
  type Ending,
  type Fight,
  type Move,
  type Situation,
  type Table,
} from '#shared/rules/encounter/mode.ts';
import { sidesOf } from '#shared/rules/encounter/play.ts';
import { Answers, type TypedAnswers } from '#shared/rules/form/answers.ts';
import { skillOf } from '../character/scores.ts';
import type { CharacterSheet } from '../character/sheet.ts';
import { canStrike, reachOf, speedOf, USUAL_METRES } from './movement.ts';
import { type Member, type Own, tacticsMoves } from './tactics.ts';

const MAX_ROUNDS = 100;

export const TACTICS: Record<string, Policy> = {
  spread: { label: 'Spread out', about: 'Each attack goes to a standing foe at random.' },
  focus: GANG_UP,
  riposte: { label: 'Wait and counter', about: 'All stand in Riposte, and strike only in return.' },
};

const ASSUMPTIONS = [
  'Each makes every attack and counter that they can. Nobody changes their mind.',
  `On a map, each takes on a foe within reach, or else goes for the nearest, around walls and through doors. Whoever needs over a quarter of their metres a round (${USUAL_METRES} if blank) does not attack in that round.`,
  'On each side, whoever is best at Tactics calls a plan in every round, if anyone has the skill.',
  'Nobody heals or uses magic or Ki, for which the tracker has no rolls.',
  `Whoever flees gets away. Whoever is down when their side has lost counts as dead. A fight that lasts ${MAX_ROUNDS} rounds has no winner.`,
];

export interface ReverseRules extends Fight {
  vitalsOf(member: Member): Vitals;
  /** The moves that carry the fight on for whoever acts. The first is the one that is expected. */
  turns(member: Member): Move[];
  leave(member: Member): void;
}

function make(move: Move | false | undefined, typed: TypedAnswers = {}): void {
  if (move) move.make(new Answers(move.fields, typed));
}

export function autopilot<State extends { round: number }>(
  given: Situation<State, CharacterSheet, Own>,
  table: Table,
  started: boolean,
  open: (situation: typeof given) => ReverseRules,
): Autopilot {
  const situation = structuredClone(given);
  const { combatants: members, state } = situation;
  const fight = open(situation);
  const { ground } = fight;
  const vitalsOf = (member: Member): Vitals => fight.vitalsOf(member);
  const standing = (): Member[] => members.filter((member) => vitalsOf(member).stands);
  const skillAtTactics = ({ sheet }: Member): number =>
    skillOf(sheet, 'Tactics', table.charts).value;
  const planners = sidesOf(members).map((side) =>
    maxBy(
      members.filter((one) => one.side === side && skillAtTactics(one) > 0),
      skillAtTactics,
    ),
  );
  const woundsAtFirst = given.combatants.map(({ sheet }) => sheet.wounds);

  function rewind(): void {
    Object.assign(state, { opening: undefined }, structuredClone(given.state));
    for (const [index, member] of members.entries()) {
      member.own = { ...(given.combatants[index]?.own as Own) };
      member.sheet.wounds = woundsAtFirst[index] ?? 0;
    }
  }

  function targetOf(member: Member, tactics: string): Member | undefined {
    const all = standing().filter((other) => other.side !== member.side);
    const foes = all.filter((foe) => canStrike(ground, member, foe));
    if (foes.length === 0)
      return minBy(all, (foe) => (ground.hasWay(member, foe) ? ground.distance(member, foe) : 1e9));
    return tactics === 'focus'
      ? minBy(foes, (one) => vitalsOf(one).life)
      : foes[foes.length > 1 ? table.dice.roll('Target', foes.length) - 1 : 0];
  }

  /** Gives whether they can still attack in this round. */
  function closeIn(member: Member, target: Member): boolean {
    if (canStrike(ground, member, target)) return true;
    const [{ own }, speed] = [member, speedOf(member)];
    const gap = ground.sees(member, target)
      ? ground.distance(member, target) - reachOf(member)
      : Infinity;
    own.moved += ground.walk(member, target, clamp(speed - own.moved, 0, gap), standing());
    return own.moved <= speed / 4 && canStrike(ground, member, target);
  }

  function act(member: Member): void {
    const { tactics, morale } = conductOf(given, member.side);
    const [move, pass] = fight.turns(member);
    const target = move?.id === 'attack' && targetOf(member, tactics);
    if (target) return closeIn(member, target) ? make(move, { target: target.id }) : make(pass);
    if (move?.id !== 'declare') return make(move);
    if (wouldFlee(morale, member, members, vitalsOf)) return fight.leave(member);
    if (planners.includes(member))
      make(tacticsMoves(member, members, table).find((one) => one && one.id === 'plan'));
    make(move, { stance: tactics === 'riposte' ? 'Riposte' : 'Normal' });
  }

  return {
    assumptions: ASSUMPTIONS,
    spent(index) {
      const { life, fullLife } = vitalsOf(members[index] as Member);
      return [['LP', fullLife - Math.max(0, life) - (woundsAtFirst[index] ?? 0)]];
    },
    play() {
      rewind();
      if (!started) for (const { id } of members) fight.enter(id);
      fight.settle();
      const lastRound = state.round + MAX_ROUNDS;
      let [sides, seconds] = [sidesOf(standing()), 0];
      for (
        let id = fight.acting();
        id && sides.length > 1 && state.round < lastRound;
        id = fight.acting()
      ) {
        // The last blow may begin a round that is never fought.
        seconds = fight.seconds();
        act(combatantIn(members, id));
        sides = sidesOf(standing());
      }
      const endingOf = (member: Member): Ending => {
        if (member.own.gone) return 'fled';
        if (vitalsOf(member).stands) return 'up';
        return sides.includes(member.side) ? 'down' : 'dead';
      };
      return { seconds, fates: members.map(endingOf) };
    },
  };
}
