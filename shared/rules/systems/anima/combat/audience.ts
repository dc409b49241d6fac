import { mean, median } from 'es-toolkit';
import { z } from 'zod';
import { type Figure, figure } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { characteristic, level, listOf } from '../inputs.ts';
import { className, type ClassName } from '../people/socialClasses.ts';

const rule = rulesIn('Social Combat');

/** Several that tie for commonest count as none. */
function commonest<Item>(items: Item[]): Item | undefined {
  const [first, second] = [...Map.groupBy(items, (item) => item).values()].sort(
    (a, b) => b.length - a.length,
  );
  return first?.length === second?.length ? undefined : first?.[0];
}

function typical(label: string, scores: number[]): Figure {
  const middle = scores.length % 2 === 1 ? median(scores) : Math.ceil(mean(scores));
  return figure(
    label,
    commonest(scores) ?? middle,
    'The mode, else the median, else the mean rounded up',
    scores.map((value, index) => ({ label: `Listener ${index + 1}`, value })),
  );
}

export const audienceStats = rule({
  name: 'anima.social.audienceStats',
  title: 'Social combat: the mind of an audience',
  input: z.strictObject({
    wp: listOf('Each Willpower', characteristic('Willpower')),
    intelligence: listOf('Each Intelligence', characteristic('Intelligence')),
  }),
  run: ({ wp, intelligence }) => ({
    wp: typical('Willpower', wp),
    intelligence: typical('Intelligence', intelligence),
  }),
});

export const audienceClass = rule({
  name: 'anima.social.audienceClass',
  title: 'Social combat: the class of an audience',
  input: z.strictObject({
    classes: listOf('Each class', className),
    levels: listOf('Each level', level),
  }),
  run({ classes, levels }) {
    const counts = [...Map.groupBy(classes, (name) => name)].map(([label, { length }]) => ({
      label,
      value: length,
    }));
    const name: ClassName = commonest(classes) ?? 'Freelancer';
    return {
      class: figure('Class', name, 'The commonest, else Freelancer', counts),
      level: figure('Level', Math.ceil(mean(levels)), 'The mean, rounded up', {
        Mean: mean(levels),
      }),
    };
  },
});
