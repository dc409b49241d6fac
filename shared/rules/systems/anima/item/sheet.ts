import { z } from 'zod';
import { rowsOf } from '#shared/rules/rows.ts';
import { sizeNamed } from '../artifacts/harvest.ts';
import { hostility, method } from '../artifacts/methods.ts';
import { RANK_NAMES } from '../artifacts/powers.ts';
import { bodyPlace, tattooStyle } from '../artifacts/tattoos.ts';
import { USUAL_MATERIAL } from '../charts/basics.ts';
import { HOLDS, soulDp, startingWp } from '../gear/demonic.ts';
import { fusion, PERKS } from '../gear/exo.ts';
import { mechaLevel, mechaSize, mechaType, mentalStat } from '../gear/mecha.ts';
import {
  amount,
  carved,
  flag,
  gnosis,
  level,
  oneOf,
  powerLevel,
  pp,
  quality,
  rowName,
  signed,
  whole,
} from '../inputs.ts';
import { keysOf, requiredText } from '#shared/values.ts';
import { instant } from '#shared/model/instant.ts';

const material = requiredText('A material', 80).default(USUAL_MATERIAL);

export const artifact = z.looseObject({
  method: method.default('occult'),
  made: flag('Made'),
  fromScratch: flag('Made in the ritual'),
  enchantedQuality: quality('Enchanted quality').default(0),
  hostility: hostility.default(0),
  runestone: flag('A runestone'),
  /** The game master's, in place of the suggested one. */
  rank: oneOf('Rank', RANK_NAMES).optional(),
  powers: rowsOf(
    { name: rowName, pp: pp.default(0), level: powerLevel.default(1), zeon: flag('From Zeon') },
    'powers',
  ),
  tattoo: z
    .looseObject({
      ...tattooStyle,
      place: bodyPlace.default('Forearm'),
      worksCovered: flag('Works when covered'),
    })
    .optional(),
});
export type Artifact = z.infer<typeof artifact>;

const forging = z.looseObject({
  material,
  dc: amount('Forging DC').default(120),
  /** Rungs over the preparation DC, or under it; absent while no material is ready. */
  prepared: whole('Rungs over the preparation DC', -10, 10).optional(),
});

const demonic = z.looseObject({
  startingWp: startingWp.optional(),
  soulDp: soulDp.default(0),
  /** How the last contest of wills went. */
  hold: oneOf('Hold', HOLDS).default('Untested'),
  powers: rowsOf(
    { name: rowName, dp: amount('DP').default(0), gnosis: gnosis.default(0) },
    'powers',
  ),
});
export type Demonic = z.infer<typeof demonic>;

const exo = z.looseObject({
  fusion: fusion.default('Lesser'),
  kind: oneOf('Kind', keysOf(PERKS)).default('Weapon'),
  /** The owner's level at the ritual; absent before it. */
  boundAt: level.optional(),
  perks: z.record(z.string(), whole('A perk', 0, 99)).default({}),
  fusedSets: whole('Fused sets', 0, 33).default(0),
  broken: flag('Broken'),
  lostQuality: amount('Lost quality').default(0),
  mendsAt: instant.optional(),
});
export type Exo = z.infer<typeof exo>;

const mecha = z.looseObject({
  type: mechaType.default('S'),
  size: mechaSize.default('Big'),
  ship: flag('A ship'),
  material,
  design: signed('Design total').optional(),
  memorize: signed('Memorize total').optional(),
  /** The designer's skill at the last design, which a new one has to pass. */
  designSkill: signed('Design').optional(),
  /** Absent until it is built. */
  level: mechaLevel.optional(),
  INT: mentalStat('INT').default(0),
  PER: mentalStat('PER').default(0),
  WP: mentalStat('WP').default(0),
  POW: mentalStat('POW').default(0),
  refitAdded: amount('DP added by a refit').default(0),
  refitSwapped: amount('DP swapped by a refit').default(0),
  piloting: oneOf('Piloting', ['Machine', 'Higher', 'Lower', 'Mean']).default('Machine'),
  scores: rowsOf({ name: rowName, score: amount('A score').default(0) }, 'scores'),
});
export type Mecha = z.infer<typeof mecha>;

export const itemSheet = z.looseObject({
  basePresence: amount('Base Presence').default(25),
  size: sizeNamed('Size').default('Small'),
  quality: quality('Forged quality').default(0),
  fortitude: amount('Fortitude').default(10),
  breakage: signed('Breakage').default(0),
  carved,
  soulSought: flag('Soul sought'),
  artifact: artifact.optional(),
  forging: forging.optional(),
  demonic: demonic.optional(),
  exo: exo.optional(),
  mecha: mecha.optional(),
});
export type ItemSheet = z.infer<typeof itemSheet>;
