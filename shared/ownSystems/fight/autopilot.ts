// Plays a fight of a user's own system to its end, by the tracker's own rules.
import { mapValues } from 'es-toolkit';
import { conductOf } from '#shared/rules/encounter/conduct.ts';
import type { Autopilot, Ending, Table } from '#shared/rules/encounter/mode.ts';
import { OwnFight, type OwnSituation } from './fight.ts';
import type { Fighter, FightRules } from './fighter.ts';
import { Tactician } from './tactics.ts';

const MAX_ROUNDS = 100;

const ASSUMPTIONS = [
  'Whoever can heal tends the friend who is worst off, below half their life. Otherwise each uses what does the most damage on average: one attack, its multiattack, or an action against several.',
  'Each also makes its best extra action, such as a bonus action or a reaction, once a round.',
  'On a map, each walks up to its speed, through doors too, until its action reaches, and an area catches whoever is in it. Otherwise an action against several catches as many foes as the system says. A multiattack moves on when its target falls.',
  'Recharges are rolled. Every question of a roll gets its usual answer, so no one has advantage. What only a description says does not happen.',
  `Whoever flees gets away. Whoever is down when their side has lost counts as dead. A fight that lasts ${MAX_ROUNDS} rounds has no winner.`,
];

export function autopilotOf(
  rules: FightRules,
  given: OwnSituation,
  table: Table,
  started: boolean,
): Autopilot {
  const fight = new OwnFight(rules, structuredClone(given), table);
  const { state, fighters } = fight;
  const tacticians = new Map(
    fighters.map((one) => [one, new Tactician(fight, one, conductOf(given, one.member.side))]),
  );

  /** In place, since what has been worked out for a sheet is kept from fight to fight. */
  function rewind(): void {
    Object.assign(state, { acting: undefined, attacked: undefined, moved: undefined }, given.state);
    state.done = [...given.state.done];
    for (const [index, { sheet, own }] of given.combatants.entries()) {
      const fighter = fighters[index] as Fighter;
      const { member, layout } = fighter;
      member.sheet.spent = { ...sheet.spent };
      member.sheet.used = sheet.used && { ...sheet.used };
      member.sheet.conditions = mapValues(sheet.conditions, (held) => ({ ...held }));
      if (layout.fight.temporary) member.sheet.values = { ...sheet.values };
      const conditions = own.conditions.map((held) => ({ ...held }));
      member.own = { ...own, used: own.used && { ...own.used }, conditions };
      fighter.refresh();
      tacticians.get(fighter)?.used.clear();
    }
  }

  const sidesUp = (): Set<string> =>
    new Set(fighters.filter(({ member }) => fight.stands(member)).map(({ member }) => member.side));

  return {
    assumptions: ASSUMPTIONS,
    spent(index) {
      const fighter = fighters[index] as Fighter;
      const [before = {}, now] = [given.combatants[index]?.sheet.spent, fighter.member.sheet.spent];
      const pools = Object.entries(now).map(([id, spent]): [string, number] => [
        fighter.layout.byId.get(id)?.label ?? id,
        spent - (before[id] ?? 0),
      ]);
      return [...pools, ...(tacticians.get(fighter)?.used ?? [])];
    },
    play() {
      rewind();
      if (!started) for (const { member } of fighters) fight.enter(member.id);
      fight.settle();
      const lastRound = state.round + MAX_ROUNDS;
      let standing = sidesUp();
      while (standing.size > 1 && state.acting !== undefined && state.round < lastRound) {
        const actor = fight.fighter(state.acting);
        if (!state.attacked && !actor.isDown()) tacticians.get(actor)?.takeTurn();
        standing = sidesUp();
        if (standing.size > 1 && !actor.member.own.gone) fight.endTurn(actor.member);
      }
      const fateOf = (fighter: Fighter): Ending => {
        if (fighter.member.own.gone) return 'fled';
        if (!fighter.isDown()) return 'up';
        return standing.has(fighter.member.side) ? 'down' : 'dead';
      };
      return { seconds: fight.seconds(), fates: fighters.map(fateOf) };
    },
  };
}
