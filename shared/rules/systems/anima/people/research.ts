// The older system of knowledge, which counts facts instead of scoring subjects.
import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { figure, sumOf } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { keysOf } from '#shared/values.ts';
import { amount, checkTotal, flag, oneOf, whole } from '../inputs.ts';

const rule = rulesIn('Knowledge, the older system');

interface Topic {
  existence(rating: number): number;
  detail?(rating: number, facts: number): number;
  threshold?: number;
  /** For each thing that is already known. */
  penalty: number;
}

const LORE: Topic = {
  existence: () => 10,
  detail: (_, facts) => 10 * facts,
  threshold: 10,
  penalty: 1,
};
const TOPICS: Record<'Beast' | 'Invocation' | 'Religion' | 'Myth' | 'Ritual', Topic> = {
  Beast: { ...LORE, existence: (level) => 10 * level },
  Invocation: {
    existence: (dc) => Math.ceil(dc / 2),
    detail: (dc) => Math.ceil(dc / 4),
    threshold: 50,
    penalty: 5,
  },
  Religion: LORE,
  Myth: LORE,
  Ritual: { existence: () => 20, penalty: 2 },
};

export const researchRules = [
  rule({
    name: 'anima.research.facts',
    title: 'Older knowledge: facts known at the start',
    input: z.strictObject({
      skill: amount('Skill'),
      cost: whole('Cost of one fact', 1, 1000),
      memorize: amount('Memorize').default(0),
    }),
    run({ skill, cost, memorize }) {
      const each = Math.max(1, cost - Math.floor(memorize / 20));
      return {
        facts: figure(
          'Facts',
          Math.floor(skill / each),
          'Skill / cost; each 20 Memorize lowers the cost by 1',
          { Skill: skill, Cost: each },
        ),
      };
    },
  }),
  rule({
    name: 'anima.research.check',
    title: 'Older knowledge: research',
    input: z.strictObject({
      topic: oneOf('Topic', keysOf(TOPICS)),
      rating: amount('Beast’s level, or invocation’s DC').default(0),
      detail: flag('A further detail'),
      facts: amount('Facts known about it').default(0),
      known: amount('Things known in the topic').default(0),
      total: checkTotal,
    }),
    run({ rating, detail, facts, known, total, ...given }) {
      const topic = TOPICS[given.topic];
      const base = detail ? topic.detail?.(rating, facts) : topic.existence(rating);
      if (base === undefined) throw new Refusal('A ritual has no further details to research.');
      const dc = sumOf('DC', 'The topic, and more for all that is known already', {
        [given.topic]: base,
        Known: topic.penalty * known,
      });
      const over = Math.max(0, Math.floor((total - dc.value) / (topic.threshold ?? Infinity)));
      return {
        dc,
        thresholds: figure('Thresholds', over, 'Each gives a detail, or halves the time', {
          Total: total,
          DC: dc.value,
        }),
        minutes: figure(
          'Minutes, if all go to speed',
          Math.max(1, Math.ceil((3 * dc.value) / 2 ** over)),
          'An hour for each 20 of DC, halved for each threshold',
          { DC: dc.value, Thresholds: over },
        ),
      };
    },
  }),
];
