import type { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import { technologyNamed } from '#shared/model/entry.ts';
import { levelNamed } from '#shared/model/levels.ts';

const LIMIT = 1_000_000;

export const amount = (label: string): z.ZodNumber => wholeNumber(label, 0, LIMIT);
export const signed = (label: string): z.ZodNumber => wholeNumber(label, -LIMIT, LIMIT);
export const stat = (label: string): z.ZodNumber => wholeNumber(label, 0, 9999);
export const percentile = (label: string): z.ZodNumber => wholeNumber(label, 1, 100);

export const rank = signed('The rank');
export const difficulty = signed('The difficulty');
export const roll = signed('The roll');
export const link = wholeNumber('Link', 0, 100);
export const skillLevel = wholeNumber('A skill level', 0, 999);
/** Low enough that the dearest Web is still an exact integer. */
export const spellPow = wholeNumber('The POW of a spell', 0, 100_000_000).meta({
  title: 'Spell POW',
});

export const techLevel = technologyNamed('Tech Level');

export const level = levelNamed('C/O').meta({ title: 'C/O' });
/** Null outside any realm. */
export const levelIfAny = level.nullable().meta({ title: 'C/O' });
export const birthLevel = level.meta({ title: 'Birth C/O' });
export const fromLevel = level.meta({ title: 'From C/O' });
export const toLevel = level.meta({ title: 'To C/O' });
