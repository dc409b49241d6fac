import type { Deed } from '../../world/deed.ts';
import { makingDeeds } from '../item/makingDeeds.ts';
import { releaseDeeds } from '../item/releaseDeeds.ts';
import { wardDeeds } from '../place/deeds.ts';
import { spellDeeds } from '../spell/deeds.ts';
import { bodyDeeds } from './body.ts';
import { contactDeeds } from './contact.ts';
import { mindDeeds } from './mind.ts';
import { mutateDeeds } from './mutate.ts';
import { rollDeeds } from './rolls.ts';
import { runeDeeds } from './runes.ts';
import { senseDeeds } from './senses.ts';

export const playDeeds: Deed[] = [
  ...rollDeeds,
  ...bodyDeeds,
  ...spellDeeds,
  ...releaseDeeds,
  ...makingDeeds,
  ...mindDeeds,
  ...contactDeeds,
  ...mutateDeeds,
  ...senseDeeds,
  ...runeDeeds,
  ...wardDeeds,
];
