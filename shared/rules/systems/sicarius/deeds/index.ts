import { makingDeeds } from './webMaking.ts';
import { releaseDeeds } from './webRelease.ts';
import { wardDeeds } from './wards.ts';
import { spellDeeds } from './spells.ts';
import { bodyDeeds } from './body.ts';
import { contactDeeds } from './contact.ts';
import { hazardDeeds } from './hazards.ts';
import { imageDeeds } from './images.ts';
import { mindDeeds } from './mind.ts';
import { mutateDeeds } from './mutate.ts';
import { rollDeeds } from './rolls.ts';
import { mergeWithRune } from './runes.ts';
import { senseChaosDeeds } from './senseChaos.ts';
import { auraDeeds } from './aura.ts';
import { complete } from './webCompletion.ts';
import { memoryDeeds } from './spellMemory.ts';

export const playDeeds = [
  ...rollDeeds,
  ...bodyDeeds,
  ...hazardDeeds,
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
