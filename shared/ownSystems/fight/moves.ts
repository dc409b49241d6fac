// What the tracker offers a combatant in a fight of a user's own system.
import { attempt as tried, minBy, partition, round, sumBy, uniq, uniqBy } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import {
  type Aim,
  aimAt,
  aimFields,
  aimingIn,
  landed,
  type Reach,
} from '#shared/rules/encounter/aim.ts';
import { leavingLabel } from '#shared/rules/encounter/conduct.ts';
import type { Move } from '#shared/rules/encounter/mode.ts';
import { AMOUNT, ROUNDS } from '#shared/rules/encounter/rounds.ts';
import { whom } from '#shared/rules/encounter/target.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import { choiceField, type Field } from '#shared/rules/form/field.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import type { Action } from '../actions.ts';
import { Attempt } from '../attempt.ts';
import { gainOf, lossOf, resistancesOf } from '../effects.ts';
import { FilledDice } from '../play.ts';
import { controlOf } from '../sheetData.ts';
import type { OwnFight } from './fight.ts';
import type { Fighter } from './fighter.ts';

const PIERCING: Field = { key: 'piercing', label: 'Ignore resistances', type: 'flag' };

const isPiercing = (answers: Answers): boolean => answers.value(PIERCING.key) === true;
/** Apart from the form's own keys, since a user may well call a question Aim or Piercing. */
const askKey = ({ id }: { id: string }): string => `ask.${id}`;
const targetKey = ({ member }: Fighter): string => `target.${member.id}`;

/** The one whom it attacked last while they stand, or else the nearest. With no foe, anyone but itself. */
function usualTarget(fight: OwnFight, { member }: Fighter): number | undefined {
  const foes = fight.foesOf(member);
  const nearest = minBy(foes, (foe) => fight.ground.distance(member, foe));
  const anyone = fight.members.find(({ id }) => id !== member.id);
  return (foes.find(({ id }) => id === member.own.target) ?? nearest ?? anyone)?.id;
}

const othersThan = (fight: OwnFight, by: Fighter): Fighter[] =>
  fight.fighters.filter((other) => other !== by);

const isPresent = (one: Fighter): boolean =>
  !one.member.own.gone && (one.member.role !== 'copy' || !one.isDown());

function isHealing({ roll }: Action): boolean {
  const effects = roll.outcomes.flatMap((one) => one.effects).filter(({ on }) => on === 'target');
  const has = (wanted: string): boolean => effects.some(({ type }) => type === wanted);
  return has('regain') && !has('lose');
}

/** The friend who has lost the greatest share of their life. */
function usualPatient(fight: OwnFight, by: Fighter): number | undefined {
  const friends = fight.fighters.filter(
    (one) => one.member.side === by.member.side && isPresent(one),
  );
  const shareLeft = ({ stance: { reading }, life }: Fighter): number =>
    reading.left(life) / (reading.figure(life).value || 1);
  return minBy(friends, shareLeft)?.member.id;
}

function aimOf(fight: OwnFight, by: Fighter, reach: Reach, answers: Answers): Aim {
  const target = fight.fighter(answers.number('target')).member;
  const present = fight.fighters.filter(isPresent).map(({ member }) => member);
  return aimAt(fight.ground, [by.member, target, present], reach, aimingIn(answers));
}

/** The questions of some rolls, and whether resistances count if anyone has one. */
function questionsOf(fight: OwnFight, actions: Action[]): Field[] {
  const asks = actions.flatMap(({ roll }) => roll.asks);
  const resists = ({ stance }: Fighter): unknown =>
    tried(() => resistancesOf(stance.reading).length)[1];
  return [
    ...uniqBy(asks, ({ id }) => id).map(
      (ask) => ({ ...controlOf(ask), key: askKey(ask) }) as Field,
    ),
    ...(fight.fighters.some(resists) ? [PIERCING] : []),
  ];
}

function attemptAt(by: Fighter, { roll, row }: Action, at: Fighter, answers: Answers): Attempt {
  const given = Object.fromEntries(
    roll.asks.map((ask) => [ask.id, answers.value(askKey(ask)) ?? '']),
  );
  return new Attempt(roll, by.stance, { row, target: at.stance, given });
}

function meanDamage(parts: [label: string, attempt: Attempt][], answers: Answers): Figure[] {
  const terms = parts.map(([label, one]) => ({ label, value: one.harm(isPiercing(answers)) }));
  const total = sumBy(terms, ({ value }) => value);
  const rounded = terms.map(({ label, value }) => ({ label, value: round(value, 2) }));
  const formula = 'The mean over every fall of the dice, after resistances';
  return total > 0 ? [figure('Average damage', round(total, 1), formula, rounded)] : [];
}

const firstChances = (parts: [label: string, attempt: Attempt][]): Figure[] =>
  parts.flatMap(([name, attempt]) =>
    attempt
      .chances()
      .slice(0, 1)
      .map((chance) => ({ ...chance, label: `${name}: ${chance.label.toLowerCase()}` })),
  );

function actionMove(fight: OwnFight, by: Fighter, action: Action, questions: Field[]): Move {
  const { id, name, roll, rolls, uses, recharge, problem } = action;
  const left = by.usesLeft(action);
  const spent = recharge
    ? 'Not recharged yet'
    : `No ${action.ammunition ? 'ammunition' : 'uses'} left`;
  const move = {
    id,
    label: uses > 1 ? `${name}, ${left} of ${uses} left` : name,
    obstacle: problem ?? (left === 0 ? spent : undefined),
  };
  if (!rolls) {
    const make = (): void => {
      fight.table.say?.(`${by.member.name} uses ${name}.`);
      fight.use(by, action);
    };
    return { ...move, fields: [], make };
  }

  const hasArea = fight.ground.map !== undefined && action.reach.area !== undefined;
  const several = roll.target !== undefined && (action.targets > 1 || hasArea);
  const isTicked = several && !hasArea;
  const aim =
    fight.ground.map && roll.target && !isTicked
      ? (answers: Answers) => aimOf(fight, by, action.reach, answers)
      : undefined;
  const others = othersThan(fight, by);
  const targetsIn = (answers: Answers): Fighter[] => {
    if (aim) return aim(answers).caught.map((one) => fight.fighter(one.id));
    if (isTicked) return others.filter((other) => answers.value(targetKey(other)) === true);
    return [roll.target ? fight.fighter(answers.number('target')) : by];
  };
  const aimsIn = (answers: Answers): [Fighter, Attempt][] =>
    targetsIn(answers).map((target) => [target, attemptAt(by, action, target, answers)]);
  const usual = isHealing(action) ? usualPatient : usualTarget;
  const aiming: Field[] = isTicked
    ? others
        .filter(isPresent)
        .map((other) => ({ key: targetKey(other), label: other.member.name, type: 'flag' }))
    : [whom('Target', fight.members, usual(fight, by)), ...aimFields(fight.ground)];
  return {
    ...move,
    several,
    aim,
    fields: [...(roll.target ? aiming : []), ...questions],
    odds(answers) {
      const parts = aimsIn(answers).map(([{ member }, one]): [string, Attempt] => [
        member.name,
        one,
      ]);
      const chances = several ? firstChances(parts) : parts.flatMap(([, one]) => one.chances());
      const costs = parts[0]?.[1].costs.map(({ cost }) => cost) ?? [];
      return [...chances, ...meanDamage(parts, answers), ...costs.filter(({ value }) => value)];
    },
    make(answers) {
      if (aim) landed(aim(answers));
      const aims = aimsIn(answers);
      const [first] = aims;
      if (!first) throw new Refusal(`Tick everyone whom ${name} catches.`);
      const [shortfall] = first[1].shortfalls();
      if (shortfall) throw new Refusal(shortfall);
      if (roll.target && !several && !isHealing(action)) by.member.own.target = first[0].member.id;
      fight.strike(by, action, aims, isPiercing(answers));
    },
  };
}

function multiattackMove(fight: OwnFight, by: Fighter, routine: Action[]): Move {
  const targetIn = (answers: Answers): Fighter => fight.fighter(answers.number('target'));
  // It gets as far as its shortest attack.
  const { reach } = minBy(routine, (action) => action.reach.feet) as Action;
  const aim =
    fight.ground.map &&
    ((answers: Answers): Aim => aimOf(fight, by, { ...reach, area: undefined }, answers));
  return {
    aim,
    id: 'multiattack',
    label: 'Multiattack',
    fields: [
      whom('Target', fight.members, usualTarget(fight, by)),
      ...aimFields(fight.ground),
      ...questionsOf(fight, routine),
    ],
    odds(answers) {
      const partsOf = (actions: Action[]): [string, Attempt][] =>
        actions.map((action) => [action.name, attemptAt(by, action, targetIn(answers), answers)]);
      return [...firstChances(partsOf(uniq(routine))), ...meanDamage(partsOf(routine), answers)];
    },
    make(answers) {
      if (aim) landed(aim(answers));
      const target = targetIn(answers);
      by.member.own.target = target.member.id;
      for (const [index, action] of routine.entries()) {
        const attempt = attemptAt(by, action, target, answers);
        if ((index > 0 && target.isDown()) || attempt.shortfalls().length > 0) {
          const left = routine.slice(index).map(({ name }) => name);
          return fight.table.say?.(`${by.member.name} has not made: ${left.join(', ')}.`);
        }
        fight.strike(by, action, [[target, attempt]], isPiercing(answers));
      }
    },
  };
}

/** Damage, healing and temporary points that the game master types in. */
function woundMoves(fight: OwnFight, by: Fighter): Move[] {
  const { id } = by.member;
  const victim = id === fight.acting() ? usualTarget(fight, by) : id;
  const who = whom('Who', fight.members, id);
  const on = (answers: Answers): Fighter => fight.fighter(answers.number('target'));
  const amountIn = (answers: Answers): FilledDice =>
    new FilledDice(answers.text('amount'), by.stance.reading);
  const type: Field = { key: 'type', label: 'Damage type', hint: 'none', type: 'text' };
  const shield: Move = {
    id: 'temporary',
    label: 'Give temporary points',
    fields: [AMOUNT, who],
    make(answers) {
      const target = on(answers);
      const [{ name, sheet }, { temporary }] = [target.member, target.layout.fight];
      if (!temporary) throw new Refusal(`The sheet of ${name} has no temporary points.`);
      const { total } = amountIn(answers).roll(fight.table.dice, 'Temporary points');
      const kept = Math.max(target.temporary(), total);
      sheet.values[temporary] = kept;
      fight.table.say?.(`${name} has ${formatNumber(kept)} temporary points.`);
    },
  };
  return [
    {
      id: 'damage',
      label: 'Damage',
      fields: [AMOUNT, type, whom('Who', fight.members, victim)],
      make(answers) {
        const [target, typed] = [on(answers), (answers.value('type') ?? '') as string];
        const loss = lossOf(target.stance, target.life, amountIn(answers), typed);
        fight.changed(target, loss.apply(fight.stage()));
      },
    },
    {
      id: 'heal',
      label: 'Heal',
      fields: [AMOUNT, who],
      make(answers) {
        const target = on(answers);
        gainOf(target.stance, target.life, amountIn(answers)).apply(fight.stage());
        fight.changed(target, 0);
        if (fight.acting() === undefined) fight.callNext();
      },
    },
    ...(by.layout.fight.temporary ? [shield] : []),
  ];
}

function conditionMoves(fight: OwnFight, by: Fighter): Move[] {
  const { member, layout } = by;
  const known = layout.conditions.map(({ label }) => label);
  const keepers = fight.members.filter(({ own }) => own.concentration !== undefined);
  const keptBy = { ...whom('Kept up by', keepers), key: 'keptBy', optional: true, hint: 'No one' };
  const named: Field = { key: 'name', label: 'Condition', type: 'text' };
  return [
    {
      id: 'condition',
      label: 'Add a condition',
      fields: [
        ...(known.length > 0
          ? [choiceField('known', 'Condition', known), { ...named, label: 'Or another' }]
          : [named]),
        ROUNDS,
        whom('Who', fight.members, member.id),
        ...(keepers.length > 0 ? [keptBy] : []),
      ],
      make: (answers) =>
        fight.afflict(fight.fighter(answers.number('target')).member, {
          name: answers.text(known.length > 0 && !answers.value('name') ? 'known' : 'name'),
          turns: answers.maybe('turns'),
          keptBy: answers.maybe('keptBy'),
        }),
    },
    ...fight.cureMove(
      member,
      fight.conditionsOf(by).map(({ name }) => name),
    ),
  ];
}

function upkeepMoves(fight: OwnFight, by: Fighter): Move[] {
  const { member, layout } = by;
  const spent = by.stance.actions().filter((action) => by.usesLeft(action) < action.uses);
  const options = spent.map(({ id, name }) => ({ value: id, label: name }));
  const moves: (Move | false)[] = [
    layout.fight.concentration !== undefined && {
      id: 'concentrate',
      label: 'Concentrate',
      fields: [{ key: 'on', label: 'On', type: 'text' }],
      make: (answers) => fight.concentrate(member, answers.text('on')),
    },
    member.own.concentration !== undefined && {
      id: 'release',
      label: 'Stop concentrating',
      fields: [],
      make: () => fight.concentrate(member, undefined),
    },
    spent.length > 0 && {
      id: 'restore',
      label: 'Restore uses',
      fields: [choiceField('action', 'Of', options)],
      make(answers) {
        const action = spent.find(({ id }) => id === answers.text('action')) as Action;
        delete by.tallyOf(action).used?.[action.counter];
        fight.table.say?.(`${member.name} can use ${action.name} again.`);
      },
    },
    {
      id: 'leave',
      label: leavingLabel(member.own.gone),
      fields: [],
      make: () => fight.leave(member),
    },
  ];
  return moves.filter((move) => move !== false);
}

/** Whoever is acting is offered an attack first, and once that is made, the end of the turn. */
export function movesOf(fight: OwnFight, by: Fighter): Move[] {
  const routine = by.routine();
  const [main, extra] = partition(by.stance.actions(), (action) => action.rolls && !action.extra);
  const toMove = (action: Action): Move =>
    actionMove(fight, by, action, questionsOf(fight, [action]));
  const [open, barred] = partition(main.map(toMove), ({ obstacle }) => !obstacle);
  const attacks = [...(routine.length > 0 ? [multiattackMove(fight, by, routine)] : []), ...open];
  const next = fight.nextTurnMove(by.member);
  const wounds = woundMoves(fight, by);
  const rest = [
    ...barred,
    ...extra.map(toMove),
    ...conditionMoves(fight, by),
    ...upkeepMoves(fight, by),
  ];
  if (next.length === 0) return [...wounds, ...attacks, ...rest];
  const isDone = fight.state.attacked || by.isDown() || fight.foesOf(by.member).length === 0;
  return [...(isDone ? [...next, ...attacks] : [...attacks, ...next]), ...wounds, ...rest];
}
