import type { Figure } from '#shared/rules/figure.ts';
import { askChoice, type Scene } from '#shared/rules/world/questions.ts';
import { Profile } from '../fighting/profile.ts';
import { Actor, SICARIUS } from '../play/actor.ts';
import { askDifficulty } from '../play/questions.ts';
import { itemSheet } from '../sheets/item.ts';
import { rollDeed } from './groups.ts';

export const attackName = (weapon: { name: string }): string => `Attack with ${weapon.name}`;

function rollsOf(scene: Scene): { skill: string; chance: Figure }[] {
  const { world, actor } = scene;
  const held = world
    .contents(actor.id, ['item'])
    .map(({ id, name }) => ({ id, name, sheet: world.sheet(id, SICARIUS, itemSheet) }));
  const { attacks, guards } = new Profile(Actor.in(scene).character, held, world.charts);
  return [
    ...attacks.map(({ weapon, chance }) => ({
      skill: weapon.skill,
      chance: chance.chance(attackName(weapon)),
    })),
    ...guards.map(({ name, skill, against }) => ({ skill, chance: against.MEL.chance(name) })),
  ];
}

export const armsDeed = rollDeed({
  id: 'sicarius.arms',
  title: 'Attack or defend',
  about: 'One roll with the arms in hand, outside a fight. It deals no damage.',
  questions: {
    roll: askChoice('Roll', (scene) => [
      ...new Set(rollsOf(scene).map(({ chance }) => chance.label)),
    ]),
    difficulty: askDifficulty,
  },
  plan(scene, { roll, difficulty }) {
    const actor = Actor.in(scene).ready();
    const chosen = rollsOf(scene).find(({ chance }) => chance.label === roll);
    const terms = [...(chosen?.chance.terms ?? []), difficulty];
    const chance = actor.chanceFrom(roll, terms, chosen?.skill);
    return {
      figures: [chance],
      perform(dice) {
        const margin = actor.attempt(dice, chance, ...(chosen ? [chosen.skill] : []));
        return `${actor.name} ${margin < 0 ? 'fails' : 'succeeds'}: ${roll}`;
      },
    };
  },
});
