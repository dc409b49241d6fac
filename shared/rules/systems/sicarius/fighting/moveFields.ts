// The parts that the forms of many moves share.
import { clamp, sortBy } from 'es-toolkit';
import { whom } from '#shared/rules/encounter/target.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import { boundedField, choiceField, type Field } from '#shared/rules/form/field.ts';
import type { Move } from '#shared/rules/encounter/mode.ts';
import { difficulties } from '../charts/difficulty.ts';
import type { Battle } from './battle.ts';
import type { Fighter } from './fighter.ts';
import type { Attack } from './profile.ts';
import { foeOf } from './tactics.ts';

/** A move, or nothing where it is not open to the fighter. */
export type Offered = Move | false | undefined;

/** A move that asks nothing. */
export function simple(id: string, label: string, make: Move['make'], odds?: Move['odds']): Move {
  return { id, label, fields: [], make, odds };
}

export function difficultyField({ charts }: Battle): Field {
  const names = difficulties(charts);
  return {
    key: 'DF',
    label: 'Difficulty',
    type: 'number',
    min: -1000,
    max: 1000,
    initial: 0,
    names,
  };
}

export function linkField({ rules }: Battle): Field {
  return boundedField('link', 'Link', 0, 100, clamp(rules.link, 0, 100));
}

/** Foes who are standing come first. */
export function targetField(
  battle: Battle,
  fighter: Fighter,
  self = false,
  initial = foeOf(battle, fighter),
): Field {
  const rank = (other: Fighter): number =>
    (other.fate === 'up' ? 0 : 2) + Number(other.side === fighter.side);
  const others = battle.fighters.filter(
    (other) => other.fate !== 'dead' && (self || other !== fighter),
  );
  return whom('Target', sortBy(others, [rank]), initial?.id);
}

export const targetOf = (battle: Battle, answers: Answers): Fighter =>
  battle.get(answers.number('target'));

export function weaponField(fighter: Fighter, among: Attack[], initial?: Attack): Field {
  const value = (attack: Attack): string => String(fighter.profile.attacks.indexOf(attack));
  const options = among
    .filter(({ weapon }) => fighter.canUse(weapon))
    .map((attack) => ({ value: value(attack), label: attack.weapon.name }));
  return choiceField('weapon', 'With', options, initial && value(initial));
}

export const attackOf = ({ profile }: Fighter, answers: Answers): Attack =>
  profile.attacks[answers.number('weapon')] as Attack;
