import { mapValues, range, sum } from 'es-toolkit';
import { z } from 'zod';
import { figure } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import {
  amount,
  flag,
  gnosis,
  listOf,
  percentile,
  powerLevel,
  pp,
  presence,
  whole,
} from '../inputs.ts';
import {
  bandsFigure,
  bandsOf,
  extractMinutes,
  itemGnosis,
  levelFound,
  piecePresence,
  pieceSteps,
  salvage,
  searchMinutes,
  shareUsed,
  sizeNamed,
  SIZES,
  yieldOf,
} from './harvest.ts';
import { powers } from './powers.ts';

const rule = rulesIn('Materials');
const size = sizeNamed('Size');
const pieces = z.strictObject(
  mapValues(size.enum, (name) => amount(`${name} pieces`).optional()),
  `The sizes are ${SIZES.join(', ')}.`,
);

export const harvestRules = [
  rule({
    name: 'anima.harvest.bands',
    title: 'Harvest: what the d100 gives',
    input: z.strictObject({
      gnosis,
      creatureLevel: whole('Level of the creature', 0, 99).default(0),
      sizeSteps: whole('Sizes smaller than the body', 0, 3).default(0),
      surgeonsHands: flag('Surgeon’s Hands'),
      widths: listOf('Widths of your own', whole('A width', 0, 100))
        .refine(
          (widths) => widths.length === 5 && sum(widths) <= 100,
          'Give five widths that add up to at most 100.',
        )
        .optional(),
    }),
    run: (given) => ({ bands: bandsFigure(given) }),
  }),
  rule({
    name: 'anima.harvest.split',
    title: 'Harvest: dividing a body',
    input: z.strictObject({ size, splits: listOf('Ways to divide it', pieces) }),
    run(given) {
      const shares = given.splits.map((split) => shareUsed(given.size, split));
      return {
        legal: figure(
          'Can be cut',
          shares.map((share) => share <= 1),
          'A piece is up to 3 sizes smaller, and each size halves its share of the body',
          shares.map((share, index) => ({
            label: `Way ${index + 1}: ${share === Infinity ? 'a size is out of reach' : 'share'}`,
            value: share === Infinity ? 0 : share,
          })),
        ),
      };
    },
  }),
  rule({
    name: 'anima.harvest.extractMinutes',
    title: 'Harvest: time to extract a find',
    input: z.strictObject({ pp, level: powerLevel }),
    run: (given) => ({ minutes: extractMinutes(given.pp, given.level) }),
  }),
  rule({
    name: 'anima.harvest.time',
    title: 'Harvest: time to search a body',
    input: z.strictObject({ size, known: flag('A known part') }),
    run(given) {
      const terms = range(1, 6).map((level) => ({
        label: `Level ${level}`,
        value: extractMinutes(yieldOf(given.size, level), level).value,
      }));
      const longest = Math.max(...terms.map(({ value }) => value));
      return {
        searchMinutes: searchMinutes(given.size, given.known),
        maxExtractMinutes: figure('Minutes to extract, at most', longest, 'The longest', terms),
      };
    },
  }),
  rule({
    name: 'anima.harvest.breakArtifact',
    title: 'Harvest: break an artifact',
    input: z.strictObject({ presence, powers, roll: percentile }),
    run(given) {
      const Gnosis = itemGnosis(given.presence);
      const level = levelFound(bandsOf({ gnosis: Gnosis }), given.roll);
      return {
        level: figure('Level found', level, 'As a creature of Gnosis (Presence − 50) / 5', {
          Gnosis,
          Roll: given.roll,
        }),
        pp: salvage(given.powers, level),
      };
    },
  }),
  rule({
    name: 'anima.harvest.itemPiece',
    title: 'Harvest: a piece of an object',
    input: z.strictObject({ presence, size, pieceSize: sizeNamed('Size of the piece') }),
    run(given) {
      const sizeSteps = pieceSteps(given.size, given.pieceSize);
      const left = piecePresence(given.presence, sizeSteps);
      return {
        presence: figure('Presence', left, '50 less for each size smaller', {
          Presence: given.presence,
          'Sizes smaller': sizeSteps,
        }),
        bands: bandsFigure({ gnosis: itemGnosis(left), sizeSteps }),
      };
    },
  }),
];
