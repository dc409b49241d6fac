import { z } from 'zod';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { amount, gnosis, oneOf, signed } from '../inputs.ts';
import { keysOf } from '#shared/values.ts';

const rule = rulesIn('Monster Races');

const ROUNDINGS = { Nearest: Math.round, Down: Math.floor, Up: Math.ceil };

export const raceOptions = {
  origin: oneOf('Origin', ['New race', 'Converted monster']).default('New race'),
  baseGnosis: oneOf('Gnosis of the table', ['10', '15']).default('15'),
  rounding: oneOf('Rounding', keysOf(ROUNDINGS)).default('Nearest'),
};
type RaceOptions = z.infer<z.ZodObject<typeof raceOptions>>;

function gnosisLa(needed: number, { origin, baseGnosis }: RaceOptions): Figure {
  const base = Number(baseGnosis);
  const terms = { 'Highest Gnosis of a power': needed, 'Gnosis of the table': base };
  if (origin === 'Converted monster') {
    const la = Math.max(0, Math.floor((needed - base) / 5) + 1);
    return figure('LA for Gnosis', la, 'Powers stay below the limit; each LA lifts it by 5', terms);
  }
  const la = needed <= base ? 0 : 1 + Math.max(0, Math.ceil((needed - 20) / 5));
  return figure('LA for Gnosis', la, 'The first LA buys Gnosis 20, and each further one 5', terms);
}

export const levelAdjustment = rule({
  name: 'anima.monster.levelAdjustment',
  title: 'Monster race: level adjustment',
  input: z.strictObject({ dp: signed('DP in powers'), gnosis: gnosis.default(0), ...raceOptions }),
  run({ dp, gnosis: needed, ...options }) {
    const forGnosis = gnosisLa(needed, options);
    return {
      forGnosis,
      la: sumOf('Level adjustment', 'DP / 100, at least 1, + LA for Gnosis', {
        [`${dp} DP in powers`]: Math.max(1, ROUNDINGS[options.rounding](dp / 100)),
        [`Gnosis ${needed}`]: forGnosis.value,
      }),
    };
  },
});

export const monsterRules = [
  levelAdjustment,
  rule({
    name: 'anima.monster.gnosisLA',
    title: 'Monster race: LA for Gnosis',
    input: z.strictObject({ effectiveGnosis: gnosis, ...raceOptions }),
    run: ({ effectiveGnosis, ...options }) => ({ la: gnosisLa(effectiveGnosis, options) }),
  }),
  rule({
    name: 'anima.monster.nephilim',
    title: 'Monster race: Nephilim',
    input: z.strictObject({
      la: amount('Level adjustment'),
      severity: oneOf('Added to the LA', ['1', '2']).default('1'),
    }),
    run({ la, severity }) {
      const xp = sumOf('XP lost a session', 'LA + 1 or 2', { LA: la, Added: Number(severity) });
      return { xp, dp: figure('Or DP paid once', 10 * xp.value, '10 a point', { XP: xp.value }) };
    },
  }),
];
