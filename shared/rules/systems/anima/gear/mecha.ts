import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { Charts } from '#shared/rules/chart.ts';
import { atLeast, type Figure, figure, sumOf, type Term } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { characteristicChart } from '../charts/basics.ts';
import { amount, characteristic, oneOf, quality, signed, whole } from '../inputs.ts';
import { keysOf } from '#shared/values.ts';
import { rungOf, rungsShortOf, shiftDc } from '../ladder.ts';

const rule = rulesIn('Mecha');

export const MECHA_TYPES = {
  S: { name: 'Standard', multiple: 1, gnosis: 10 },
  K: { name: 'Ki', multiple: 1.5, gnosis: 15 },
  P: { name: 'Psychic', multiple: 1.5, gnosis: 15 },
  Z: { name: 'Zeonic', multiple: 1.5, gnosis: 15 },
  M: { name: 'Magitech', multiple: 2, gnosis: 20 },
  C: { name: 'Combination', multiple: 2, gnosis: 20 },
  B: { name: 'Biomech', multiple: undefined, gnosis: 20 },
  U: { name: 'Unknown', multiple: 1.5, gnosis: 15 },
};
const SIZE_STEPS = { Big: 1, Enormous: 2, Giant: 3, Colossal: 4 };

export const mechaType = oneOf('Type', keysOf(MECHA_TYPES));
export const mechaSize = oneOf('Size', keysOf(SIZE_STEPS));
export const mechaLevel = whole('Level', 1, 99);
export const mentalStat = (title: string): z.ZodNumber => whole(title, 0, 20);

export const mechaPotential = rule({
  name: 'anima.mecha.potential',
  title: 'Mecha: potential level',
  input: z.strictObject({
    design: signed('Design total'),
    topQuality: quality('Top quality of the material').default(5),
    memorize: signed('Memorize total, for unwritten plans').optional(),
  }),
  run({ design, topQuality, memorize }) {
    const forgotten = memorize === undefined ? 0 : rungsShortOf(shiftDc(design, 0) / 2, memorize);
    const level = sumOf('Potential level', 'A level for each rung and each +5 of quality over +5', {
      'Design rungs': rungOf(design),
      Material: (topQuality - 5) / 5,
      'Rungs failed on Memorize': -forgotten,
    });
    return { level: atLeast(0, level) };
  },
});

export const mechaBuild = rule({
  name: 'anima.mecha.buildDc',
  title: 'Mecha: DC to build it',
  input: z.strictObject({ size: mechaSize, level: mechaLevel, type: mechaType }),
  run({ size, level, type }) {
    const { multiple } = MECHA_TYPES[type];
    if (multiple === undefined) throw new Refusal('A biomech cannot be built.');
    return {
      dc: figure(
        'Build DC',
        20 * (level + SIZE_STEPS[size]) * multiple,
        '20 × (level + size) × type',
        {
          Level: level,
          [size]: SIZE_STEPS[size],
          [`Type ${type}`]: multiple,
        },
      ),
    };
  },
});

export const mechaNature = rule({
  name: 'anima.mecha.nature',
  title: 'Mecha: Gnosis and mind',
  input: z.strictObject({
    level: mechaLevel,
    type: mechaType,
    INT: mentalStat('INT').default(0),
    PER: mentalStat('PER').default(0),
    WP: mentalStat('WP').default(0),
    POW: mentalStat('POW').default(0),
  }),
  run({ level, type, INT, PER, WP, POW }) {
    const mind = [INT, PER, WP, POW];
    const sentient = type === 'B' || (Math.min(...mind) > 3 && Math.max(...mind) >= 5);
    const share = type === 'B' || type === 'U' ? 100 : 25;
    return {
      gnosis: sumOf('Gnosis', 'The base of the type + 5 for every five levels', {
        [`Type ${type}`]: MECHA_TYPES[type].gnosis,
        Levels: 5 * Math.floor(level / 5),
      }),
      ownShare: figure(
        'DP it spends itself, in %',
        sentient ? share : 0,
        'It has a mind if all four mental stats pass 3 and one reaches 5. A mind spends 25% of each level’s DP; types B and U spend all.',
        { INT, PER, WP, POW },
      ),
    };
  },
});

const mechaPhysique = rule({
  name: 'anima.mecha.physiqueGnosis',
  title: 'Mecha: Gnosis for superhuman characteristics',
  input: z.strictObject({ size: mechaSize, usual: whole('Gnosis that others need', 0, 50) }),
  run: ({ size, usual }) => ({
    gnosis: atLeast(
      0,
      sumOf('Gnosis needed', '5 less for each size above Big; physical characteristics only', {
        'Others need': usual,
        [size]: 5 * (SIZE_STEPS.Big - SIZE_STEPS[size]),
      }),
    ),
  }),
});

export const pilotAverage = rule({
  name: 'anima.mecha.pilotAverage',
  title: 'Mecha: pilot and machine together',
  input: z.strictObject({ pilot: amount('Pilot’s score'), mecha: amount('Mecha’s score') }),
  run: ({ pilot: Pilot, mecha: Mecha }) => ({
    score: figure('Score', Math.ceil((Pilot + Mecha) / 2), 'The mean, rounded up', {
      Pilot,
      Mecha,
    }),
  }),
});

const mechaWill = rule({
  name: 'anima.mecha.will',
  title: 'Mecha: at odds with its pilot, or in sync',
  input: z.strictObject({
    pilot: characteristic('Pilot’s characteristic'),
    INT: characteristic('Mecha’s INT'),
    PER: characteristic('Mecha’s PER'),
    WP: characteristic('Mecha’s WP'),
    POW: characteristic('Mecha’s POW'),
  }),
  run({ pilot, ...mind }, charts = new Charts()) {
    const bonus = (whose: string, score: number): Term =>
      charts.term(`${whose} bonus`, characteristicChart, String(score));
    const penalty = (label: string, term: Term): Figure =>
      figure(label, -Math.max(0, term.value), 'All actions lose the loser’s bonus', [term]);
    return {
      pilotWins: penalty('If the pilot takes control', bonus('Mecha’s WP', mind.WP)),
      mechaWins: penalty('If the mecha does', bonus('Pilot’s', pilot)),
      inSync: atLeast(
        0,
        sumOf('In sync', 'All actions gain the bonus of its lowest mental score', [
          bonus('Lowest', Math.min(...Object.values(mind))),
        ]),
      ),
    };
  },
});

export const mechaRules = [
  mechaPotential,
  mechaBuild,
  mechaNature,
  mechaPhysique,
  pilotAverage,
  mechaWill,
];
