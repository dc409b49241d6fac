import { refusalOf } from '#shared/refusal.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import { boundedField, type Field } from '#shared/rules/form/field.ts';
import { type Aim, aimFields, aimingIn } from '#shared/rules/encounter/aim.ts';
import type { Figure } from '#shared/rules/figure.ts';
import type { Move } from '#shared/rules/encounter/mode.ts';
import { type Design, foundationOf, isForOne } from '../sheets/spell.ts';
import { chanceToResist, isHostile } from '../spell/uses.ts';
import { Arena } from './arena.ts';
import { linkField, targetField } from './moveFields.ts';
import type { Battle } from './battle.ts';
import type { Fighter } from './fighter.ts';
import {
  aimSpell,
  aimWeb,
  beginCasting,
  type HeldWeb,
  knownSpells,
  planSpell,
  planWeb,
  readyWebs,
  releaseInFight,
  targetsOf,
} from './magic.ts';
import type { Own } from './state.ts';

/** A helpful spell is aimed at its user at first, whose Link to themselves is 100. */
function targetFields(battle: Battle, fighter: Fighter, design: Design): Field[] {
  const target = isHostile(design)
    ? targetField(battle, fighter, true)
    : targetField(battle, fighter, true, fighter);
  if (!battle.ground.map && !isForOne(design, battle.charts) && target.type === 'choice')
    target.options = [...target.options, { value: '0', label: 'Every standing foe' }];
  return [
    target,
    { ...linkField(battle), initial: undefined, hint: `${battle.rules.link}; self 100` } as Field,
    ...aimFields(battle.ground),
  ];
}

/** The chance of each one in an area to resist what is hostile. */
function resistances(battle: Battle, design: Design, { patch, caught }: Aim<Fighter>): Figure[] {
  if (!patch || !isHostile(design)) return [];
  return caught.flatMap((one) => {
    const chance = chanceToResist(new Arena(battle, one).actorOf(one));
    return chance ? { ...chance, label: `${one.name} resists` } : [];
  });
}

function linkOf(battle: Battle, fighter: Fighter, answers: Answers): number {
  return (
    answers.maybe('link') ?? (answers.number('target') === fighter.id ? 100 : battle.rules.link)
  );
}

/** For a held Web, or the id of a spell. */
export const magicMoveId = (source: HeldWeb | number): string =>
  typeof source === 'number' ? `cast ${source}` : `web ${source.item.id} ${source.id}`;

function webMove(battle: Battle, fighter: Fighter, held: HeldWeb): Move {
  const targets = (answers: Answers): Fighter[] =>
    targetsOf(battle, fighter, answers.number('target'));
  const aim = (answers: Answers): Aim<Fighter> =>
    aimWeb(battle, fighter, held, targets(answers), aimingIn(answers));
  return {
    id: magicMoveId(held),
    label: `Release ${held.web.name}`,
    fields: targetFields(battle, fighter, held.web),
    aim,
    odds(answers) {
      const aimed = aim(answers);
      const plan = planWeb(battle, fighter, held, aimed.caught, linkOf(battle, fighter, answers));
      return [...plan.figures, ...resistances(battle, held.web, aimed)];
    },
    make: (answers) =>
      releaseInFight(
        battle,
        fighter,
        held,
        targets(answers),
        linkOf(battle, fighter, answers),
        aimingIn(answers),
      ),
  };
}

export function magicMoves(battle: Battle, fighter: Fighter): Move[] {
  const casts = knownSpells(battle, fighter).map(({ id, name, design }): Move => {
    const pending = (answers: Answers): NonNullable<Own['casting']> => ({
      spell: id,
      target: answers.number('target'),
      link: linkOf(battle, fighter, answers),
      preparation: answers.number('preparation'),
      aiming: battle.ground.map && aimingIn(answers),
    });
    const aim = (answers: Answers): Aim<Fighter> => aimSpell(battle, fighter, pending(answers));
    return {
      id: magicMoveId(id),
      label: `Cast ${name}`,
      obstacle: refusalOf(() =>
        planSpell(battle, fighter, { spell: id, target: fighter.id, link: 100, preparation: 0 }),
      ),
      fields: [
        ...targetFields(battle, fighter, design),
        boundedField('preparation', 'AP to prepare', 0, fighter.profile.stats.RE, 0),
      ],
      aim,
      odds(answers) {
        const { chance, pow } = planSpell(battle, fighter, pending(answers));
        return [
          chance,
          pow,
          foundationOf(design, battle.charts).AP,
          ...resistances(battle, design, aim(answers)),
        ];
      },
      make: (answers) => beginCasting(battle, fighter, pending(answers)),
    };
  });
  return [...readyWebs(battle, fighter).map((held) => webMove(battle, fighter, held)), ...casts];
}
