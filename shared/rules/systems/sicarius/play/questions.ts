import { clamp } from 'es-toolkit';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { askNumber, askOther, type Scene } from '#shared/rules/world/questions.ts';
import { Actor } from './actor.ts';

export const askDifficulty = askNumber('DF', -1000, 1000, 0);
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
