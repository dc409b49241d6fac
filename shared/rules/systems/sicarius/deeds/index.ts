import type { Deed } from '#shared/rules/world/deed.ts';
import { makingDeeds } from '../item/makingDeeds.ts';
import { releaseDeeds } from '../item/releaseDeeds.ts';
import { wardDeeds } from '../place/deeds.ts';
import { spellDeeds } from '../spell/deeds.ts';
import { bodyDeeds } from './body.ts';
import { contactDeeds } from './contact.ts';
import { imageDeeds } from './images.ts';
import { mindDeeds } from './mind.ts';
import { mutateDeeds } from './mutate.ts';
import { rollDeeds } from './rolls.ts';
import { mergeWithRune } from './runes.ts';
import { senseChaosDeeds } from './senseChaos.ts';
import { auraDeeds } from './aura.ts';
import { complete } from '../item/completeDeed.ts';
import { memoryDeeds } from '../spell/memoryDeeds.ts';

export const playDeeds: Deed[] = [
  ...rollDeeds,
  ...bodyDeeds,
  ...spellDeeds,
  ...memoryDeeds,
  ...releaseDeeds,
  ...makingDeeds,
  complete,
  ...mindDeeds,
  ...contactDeeds,
  ...mutateDeeds,
  ...auraDeeds,
  ...senseChaosDeeds,
  mergeWithRune,
  ...imageDeeds,
  ...wardDeeds,
];
