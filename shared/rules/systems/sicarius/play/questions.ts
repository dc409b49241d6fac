import { clamp } from 'es-toolkit';
import { weakMemoize } from '#shared/weakMemoize.ts';
import { type Figure, figure, sumOf, type Term } from '#shared/rules/figure.ts';
import {
  askChoice,
  askNumber,
  askOther,
  type Question,
  type Scene,
} from '#shared/rules/world/questions.ts';
import { matchKey } from '#shared/text/fold.ts';
import type { Character } from '../character/character.ts';
import { difficulties, difficultyTerm } from '../charts/difficulty.ts';
import { skillChart } from '../charts/skills.ts';
import { Actor } from './actor.ts';

const askFactor = askNumber('Difficulty', -1000, 1000, 0);

/** Takes a word of the difficulty chart, or any number. */
export const askDifficulty: Question<Term> = {
  ask(given, scene, earlier) {
    const names = difficulties(scene.world.charts);
    const word = names.find(
      ({ name }) => typeof given === 'string' && matchKey(name) === matchKey(given),
    );
    const { answer, control } = askFactor.ask(word?.value ?? given, scene, earlier);
    return {
      answer: difficultyTerm(answer, scene.world.charts),
      control: control?.type === 'number' ? { ...control, names } : control,
    };
  },
};

/** The trained ones first. They are kept, because a stat block asks once for each skill. */
export const skillsOf = weakMemoize(({ trained, charts }: Character): string[] => [
  ...new Set([...trained.toSorted(), ...charts.rows(skillChart)]),
]);

export const askSkill = askChoice('Skill', (scene) => skillsOf(Actor.in(scene).character));
export const askTarget = askOther('Target');

export const knowing =
  (...skills: string[]) =>
  (scene: Scene): boolean => {
    const actor = Actor.in(scene);
    return skills.some((skill) => actor.knows(skill));
  };

export const powCost = (terms: Record<string, number>): Figure =>
  sumOf('POW', 'On a success; a failure costs 1d10', terms);

/** A plain d100, which is not the Infinite Die, so it is shown in percent. */
export const percentChance = (
  label: string,
  percent: number,
  formula: string,
  terms: Record<string, number>,
): Figure => figure(`${label}, %`, clamp(percent, 0, 100), formula, terms);
