import { refusalOf } from '#shared/refusal.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import { boundedField, type Field } from '#shared/rules/form/field.ts';
import type { Move } from '#shared/rules/encounter/mode.ts';
import { type Design, foundationOf, isForOne } from '../sheets/spell.ts';
import { isHostile } from '../spell/uses.ts';
import { linkField, targetField } from './moveFields.ts';
import type { Battle } from './battle.ts';
import type { Fighter } from './fighter.ts';
import {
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
function aimFields(battle: Battle, fighter: Fighter, design: Design): Field[] {
  const target = isHostile(design)
    ? targetField(battle, fighter, true)
    : targetField(battle, fighter, true, fighter);
  if (!isForOne(design, battle.charts) && target.type === 'choice')
    target.options = [...target.options, { value: '0', label: 'Every standing foe' }];
  return [
    target,
    { ...linkField(battle), initial: undefined, hint: `${battle.rules.link}; self 100` } as Field,
  ];
}

function linkOf(battle: Battle, fighter: Fighter, answers: Answers): number {
  return (
    answers.maybe('link') ?? (answers.number('target') === fighter.id ? 100 : battle.rules.link)
  );
}

export const webMoveId = ({ item, id }: HeldWeb): string => `web ${item.id} ${id}`;

function webMove(battle: Battle, fighter: Fighter, held: HeldWeb): Move {
  const aim = (answers: Answers): [Fighter[], number] => [
    targetsOf(battle, fighter, answers.number('target')),
    linkOf(battle, fighter, answers),
  ];
  return {
    id: webMoveId(held),
    label: `Release ${held.web.name}`,
    fields: aimFields(battle, fighter, held.web),
    odds: (answers) => planWeb(battle, fighter, held, ...aim(answers)).figures,
    make: (answers) => releaseInFight(battle, fighter, held, ...aim(answers)),
  };
}

export function magicMoves(battle: Battle, fighter: Fighter): Move[] {
  const casts = knownSpells(battle, fighter).map(({ id, name, design }): Move => {
    const pending = (answers: Answers): NonNullable<Own['casting']> => ({
      spell: id,
      target: answers.number('target'),
      link: linkOf(battle, fighter, answers),
      preparation: answers.number('preparation'),
    });
    return {
      id: `cast ${id}`,
      label: `Cast ${name}`,
      obstacle: refusalOf(() =>
        planSpell(battle, fighter, { spell: id, target: fighter.id, link: 100, preparation: 0 }),
      ),
      fields: [
        ...aimFields(battle, fighter, design),
        boundedField('preparation', 'AP to prepare', 0, fighter.profile.stats.RE, 0),
      ],
      odds(answers) {
        const { chance, pow } = planSpell(battle, fighter, pending(answers));
        return [chance, pow, foundationOf(design, battle.charts).AP];
      },
      make: (answers) => beginCasting(battle, fighter, pending(answers)),
    };
  });
  return [...readyWebs(battle, fighter).map((held) => webMove(battle, fighter, held)), ...casts];
}
