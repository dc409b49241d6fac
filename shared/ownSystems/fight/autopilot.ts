// Plays a fight of a user's own system to its end, by the tracker's own rules.
import { mapValues, maxBy, sumBy } from 'es-toolkit';
import type { Autopilot, Fate, Table } from '#shared/rules/encounter/mode.ts';
import type { Attempt } from '../attempt.ts';
import { OwnFight, type OwnSituation } from './fight.ts';
import type { Action, Fighter, FightRules } from './fighter.ts';

const MAX_ROUNDS = 100;

const TACTICS = [
  'Each combatant picks a standing foe at random, and uses what does that foe the most damage on average: one attack, its multiattack, or an action against several.',
  'An action against several catches as many foes as the system says, and no friends. A multiattack moves on when its target falls.',
  'Limited uses and pools are spent freely, and recharges are rolled. Every question of a roll gets its usual answer, so no one has advantage.',
  'No one moves, heals, flees or uses anything beside the turn’s one action, such as a reaction. What only a description says does not happen.',
  `Whoever is down when their side has lost counts as dead. A fight that lasts ${MAX_ROUNDS} rounds has no winner.`,
];

const attemptAt = (by: Fighter, action: Action, target: Fighter): Attempt =>
  by.stance.usualAttempt(action)(target.stance);

function takeTurn(fight: OwnFight, by: Fighter): void {
  /** The foes who stand, beginning with one at random. */
  const pickFoes = (): Fighter[] => {
    const foes = fight.fighters.filter(
      (one) => one.member.side !== by.member.side && !one.isDown(),
    );
    const first = foes.length > 1 ? fight.table.dice.roll('Target', foes.length) - 1 : 0;
    return [...foes.slice(first), ...foes.slice(0, first)];
  };
  let foes = pickFoes();
  const aimsOf = (action: Action): [Fighter, Attempt][] =>
    foes.slice(0, Math.max(1, action.targets)).map((foe) => [foe, attemptAt(by, action, foe)]);
  const harmOf = (action: Action): number =>
    sumBy(aimsOf(action), ([, one]) => (one.shortfalls().length > 0 ? 0 : one.usualHarm()));

  const singles = by.stance
    .actions()
    .filter((one) => one.rolls && one.roll.target && !one.extra && by.usesLeft(one) > 0)
    .map((action) => [action]);
  const plan = maxBy([by.routine(), ...singles], (actions) => sumBy(actions, harmOf)) ?? [];
  for (const action of plan) {
    if (foes[0]?.isDown()) foes = pickFoes();
    const aims = aimsOf(action);
    if (aims[0]?.[1].shortfalls().length === 0) fight.strike(by, action, aims);
  }
}

export function autopilotOf(
  rules: FightRules,
  given: OwnSituation,
  table: Table,
  started: boolean,
): Autopilot {
  const fight = new OwnFight(rules, structuredClone(given), table);
  const { state, fighters } = fight;

  /** In place, since what has been worked out for a sheet is kept from fight to fight. */
  function rewind(): void {
    Object.assign(state, { acting: undefined, attacked: undefined }, given.state);
    state.done = [...given.state.done];
    for (const [index, { sheet, own }] of given.combatants.entries()) {
      const fighter = fighters[index] as Fighter;
      const { member, layout } = fighter;
      member.sheet.spent = { ...sheet.spent };
      member.sheet.conditions = mapValues(sheet.conditions, (held) => ({ ...held }));
      if (layout.fight.temporary) member.sheet.values = { ...sheet.values };
      const conditions = own.conditions.map((held) => ({ ...held }));
      member.own = { ...own, used: own.used && { ...own.used }, conditions };
      fighter.refresh();
    }
  }

  const sidesUp = (): Set<string> =>
    new Set(fighters.filter((one) => !one.isDown()).map(({ member }) => member.side));

  return {
    tactics: TACTICS,
    play() {
      rewind();
      if (!started) for (const { member } of fighters) fight.enter(member.id);
      fight.settle();
      const lastRound = state.round + MAX_ROUNDS;
      let standing = sidesUp();
      while (standing.size > 1 && state.acting !== undefined && state.round < lastRound) {
        const actor = fight.fighter(state.acting);
        if (!state.attacked && !actor.isDown()) takeTurn(fight, actor);
        standing = sidesUp();
        if (standing.size > 1) fight.endTurn(actor.member);
      }
      const fateOf = (fighter: Fighter): Fate => {
        if (!fighter.isDown()) return 'up';
        return standing.has(fighter.member.side) ? 'down' : 'dead';
      };
      return { seconds: fight.seconds(), fates: fighters.map(fateOf) };
    },
  };
}
