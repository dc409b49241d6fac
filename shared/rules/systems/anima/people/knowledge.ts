import { clamp, range } from 'es-toolkit';
import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { amount, characteristic, flag, level, whole } from '../inputs.ts';
import { atRung } from '../ladder.ts';

const rule = rulesIn('Knowledge');
const intMod = whole('INT modifier', -100, 100);
const intelligence = characteristic('Intelligence');

export const LANGUAGES = 'Languages';
export const FIELDS = [
  'Animals',
  'Country',
  'Entertainment',
  'Items',
  'Magic Appraisal',
  'Medicine',
  'Occult',
  'Sciences',
  'Tactics',
  LANGUAGES,
] as const;
export const NATIVE = 200;
export const knowledgeScore = whole('Score', 0, 9999);

export function knowledgePoints(modifier: number, atLevel: number): Figure {
  return sumOf('Knowledge points', '600 + 5 × INT modifier, then 100 + the modifier a level', {
    Base: 600,
    '5 × INT modifier': 5 * modifier,
    'Levels above 1': Math.max(0, atLevel - 1) * (100 + modifier),
  });
}

/** The free points are the first ones. `discounts` lists a band once for each point off it. */
export function knowledgeCost(score: number, free = 0, discounts: number[] = []): Figure {
  const terms = range(1, 6).flatMap((band) => {
    const [low, high] = [100 * (band - 1), band === 5 ? Infinity : 100 * band];
    const points = clamp(score, low, high) - clamp(free, low, high);
    const price = Math.max(0, band - discounts.filter((cheaper) => cheaper === band).length);
    return points > 0 ? { label: `${points} points at ${price}`, value: points * price } : [];
  });
  const formula = 'A point costs 1 up to 100, 2 up to 200, and so on to 5';
  return sumOf('Cost in KP', formula, [
    { label: `${Math.min(free, score)} points free`, value: 0 },
    ...terms,
  ]);
}

export function memorizeBoons(memorize: number): Figure {
  const formula = 'One for each 40: 100 free points in a subject, or 1 off one band of a field';
  return figure('Memorize boons', Math.max(0, Math.floor(memorize / 40)), formula, {
    Memorize: memorize,
  });
}

export function startingLanguages(INT: number): Figure {
  const count = INT >= 8 ? INT - 5 : INT >= 5 ? 2 : INT >= 3 ? 1 : 0;
  return figure('Starting languages', count, '1 at INT 3, 2 at 5, and one more a point from 8', {
    INT,
  });
}

const studyConditions = {
  teacher: whole('Teacher’s INT', 1, 20).optional(),
  mixed: flag('Other languages are spoken there'),
  dead: flag('A dead language'),
  littleExposure: flag('Little exposure'),
};

const teacherMonths = (INT = 6): number => (INT >= 9 ? -2 : INT >= 7 ? -1 : INT <= 5 ? 1 : 0);

export const languageStudy = rule({
  name: 'anima.languages.study',
  title: 'Languages: months of study',
  input: z.strictObject({ intelligence, ...studyConditions }),
  run({ intelligence: INT, teacher, mixed, dead, littleExposure }) {
    if (INT < 4) throw new Refusal('Learning a language takes INT 4 or more.');
    const months = sumOf('Months', 'The sum, half as long again at INT 4, and at least 1', {
      Base: 6,
      Intelligence: -Math.max(0, INT - 7) - Math.max(0, INT - 11),
      Teacher: teacherMonths(teacher),
      'Other languages': mixed ? 2 : 0,
      'Dead language': dead ? 2 : 0,
      'Little exposure': littleExposure ? 6 : 0,
    });
    return { months: { ...months, value: Math.max(1, months.value * (INT === 4 ? 1.5 : 1)) } };
  },
});

/** From Routine to Zen. The book skips Very Difficult. */
const FLUENCY = [
  'Basic phrases',
  'Reading',
  'Conversation',
  'Slang',
  'Slang',
  'Complex theory',
  'Jargon',
  'Legal language',
  'Superhuman speed',
  'Beyond speech',
];

export const knowledgeRules = [
  languageStudy,
  rule({
    name: 'anima.knowledge.start',
    title: 'Knowledge: points to spend',
    input: z.strictObject({ intMod, level: level.default(1) }),
    run: (given) => ({ kp: knowledgePoints(given.intMod, given.level) }),
  }),
  rule({
    name: 'anima.knowledge.levelUp',
    title: 'Knowledge: points a level',
    input: z.strictObject({ intMod }),
    run: (given) => ({
      perLevel: sumOf('KP a level', '100 + INT modifier', { Base: 100, Modifier: given.intMod }),
    }),
  }),
  rule({
    name: 'anima.knowledge.cost',
    title: 'Knowledge: cost of a subject',
    input: z.strictObject({ score: knowledgeScore, free: amount('Free points').default(0) }),
    run: ({ score, free }) => ({ kp: knowledgeCost(score, free) }),
  }),
  rule({
    name: 'anima.knowledge.memorize',
    title: 'Knowledge: what Memorize gives',
    input: z.strictObject({ memorize: amount('Memorize') }),
    run({ memorize }) {
      const boons = memorizeBoons(memorize);
      const terms = { Boons: boons.value };
      return { boons, freePoints: figure('Free points', 100 * boons.value, '100 a boon', terms) };
    },
  }),
  rule({
    name: 'anima.languages.starting',
    title: 'Languages: known at the start',
    input: z.strictObject({ intelligence }),
    run: (given) => ({ count: startingLanguages(given.intelligence) }),
  }),
  rule({
    name: 'anima.languages.fluency',
    title: 'Languages: fluency',
    input: z.strictObject({ score: amount('Score') }),
    run: ({ score }) => ({
      fluency: figure('Fluency', atRung(FLUENCY, score) ?? 'None', 'By the rung reached', {
        Score: score,
      }),
    }),
  }),
  rule({
    name: 'anima.languages.pool',
    title: 'Languages: the alternative pool',
    input: z.strictObject({ intMod, level: level.default(1) }),
    run: ({ intMod: modifier, level: reached }) => ({
      points: sumOf(
        'Language points',
        '100 + 3 × modifier (level 0: 50 + it), then 40 + it a level',
        {
          Start: reached === 0 ? 50 + modifier : 100 + 3 * modifier,
          'Levels above 1': Math.max(0, reached - 1) * (40 + modifier),
        },
      ),
    }),
  }),
];
