import { sum, sumBy } from 'es-toolkit';
import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { figure } from '#shared/rules/figure.ts';
import { flag, oneOf } from '../inputs.ts';
import { keysOf } from '#shared/values.ts';
import { shiftDc } from '../ladder.ts';
import { artifactRule } from './powers.ts';

const ART_DCS = { Simple: 80, Complex: 140, Masterwork: 180 };

/** Both sides of the body count as one place. */
const SLOTS = {
  'Upper arm': 2,
  Forearm: 2,
  Hand: 2,
  Thigh: 2,
  'Lower leg': 2,
  Foot: 2,
  Face: 1,
  Scalp: 1,
  Chest: 4,
  Back: 4,
};
export type BodyPlace = keyof typeof SLOTS;
export const bodyPlace = oneOf('Place on the body', keysOf(SLOTS));
const TATTOO_SLOTS = sum(Object.values(SLOTS));

const SCALP_PENALTIES = { Unaided: -60, Mirror: -30, Magic: -20 };
export const sightAid = oneOf('Sight of one’s own scalp', keysOf(SCALP_PENALTIES));

export function penaltyOnOneself(place: BodyPlace, aid: keyof typeof SCALP_PENALTIES): number {
  if (place === 'Back') throw new Refusal('Nobody can tattoo their own back.');
  if (place === 'Scalp') return SCALP_PENALTIES[aid];
  return place === 'Upper arm' || place === 'Thigh' ? -20 : 0;
}

export const tattooStyle = {
  complexity: oneOf('Complexity', keysOf(ART_DCS)).default('Simple'),
  large: flag('Large'),
  sleightOfHand: flag('Inked by Sleight of Hand'),
};

export const tattooDifficulty = artifactRule({
  name: 'anima.tattoo.difficulty',
  title: 'Tattoo: DC to ink it',
  input: z.strictObject(tattooStyle).refine((tattoo) => !isTooFine(tattoo), {
    error: () => TOO_FINE,
  }),
  run({ complexity, large, sleightOfHand }) {
    const rungs = Number(large) - Number(sleightOfHand);
    return {
      dc: figure(
        'DC to ink it',
        shiftDc(ART_DCS[complexity], rungs),
        'A rung harder if large, a rung easier by Sleight of Hand',
        { [complexity]: ART_DCS[complexity], Rungs: rungs },
      ),
    };
  },
});

export const TOO_FINE = 'Sleight of Hand cannot ink a masterwork.';
export function isTooFine(tattoo: { complexity: string; sleightOfHand: boolean }): boolean {
  return tattoo.sleightOfHand && tattoo.complexity === 'Masterwork';
}

const slotsTaken = (worn: { large: boolean }[]): number =>
  sumBy(worn, ({ large }) => (large ? 2 : 1));

/** A large tattoo may spill into the next place, so a place counts it once and the body twice. */
export function crowding(worn: { place: string; large: boolean }[]): string[] {
  const warnings = keysOf(SLOTS).flatMap((place) => {
    const count = worn.filter((tattoo) => tattoo.place === place).length;
    return count > SLOTS[place] ? `${place}: ${count} tattoos, with room for ${SLOTS[place]}.` : [];
  });
  if (slotsTaken(worn) > TATTOO_SLOTS)
    warnings.push(`The tattoos take ${slotsTaken(worn)} slots of ${TATTOO_SLOTS}.`);
  return warnings;
}
