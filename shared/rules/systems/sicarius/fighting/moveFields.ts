// The parts that the forms of many moves share.
import { clamp } from 'es-toolkit';
import { whom } from '#shared/rules/encounter/target.ts';
import type { Answers } from '#shared/rules/form/answers.ts';
import type { Field } from '#shared/rules/form/field.ts';
import type { Move } from '#shared/rules/encounter/mode.ts';
import type { Battle } from './battle.ts';
import type { Fighter } from './fighter.ts';
import type { Attack } from './profile.ts';
import { foeOf } from './tactics.ts';

export type Offered = Move | false | undefined;

export const simple = (
  id: string,
  label: string,
  make: Move['make'],
  odds?: Move['odds'],
): Move => ({
  id,
  label,
  fields: [],
  make,
  odds,
});

export const DF_FIELD: Field = {
  key: 'DF',
  label: 'DF',
  type: 'number',
  min: -1000,
  max: 1000,
  initial: 0,
};

export function linkField({ rules }: Battle): Field {
  return {
    key: 'link',
    label: 'Link',
    type: 'number',
    min: 0,
    max: 100,
    initial: clamp(rules.link, 0, 100),
  };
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
  return whom(
    'Target',
    others.sort((a, b) => rank(a) - rank(b)),
    initial?.id,
  );
}

export const targetOf = (battle: Battle, answers: Answers): Fighter =>
  battle.get(answers.number('target'));

export function weaponField(fighter: Fighter, among: Attack[], initial?: Attack): Field {
  const value = (attack: Attack): string => String(fighter.profile.attacks.indexOf(attack));
  const options = among
    .filter(({ weapon }) => fighter.canUse(weapon))
    .map((attack) => ({ value: value(attack), label: attack.weapon.name }));
  return {
    key: 'weapon',
    label: 'With',
    type: 'choice',
    options,
    initial: initial && value(initial),
  };
}

export const attackOf = ({ profile }: Fighter, answers: Answers): Attack =>
  profile.attacks[answers.number('weapon')] as Attack;
