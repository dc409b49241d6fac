import { clamp } from 'es-toolkit';
import { formatLevel, MAX_LEVEL } from '#shared/model/levelScale.ts';
import { countOf } from '#shared/text/numbers.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { figure } from '#shared/rules/figure.ts';
import { defineDeed } from '#shared/rules/world/deed.ts';
import { askChoice, askNumber, askText } from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { SICARIUS } from '../play/actor.ts';
import { realmChart, TRAITS } from '../charts/travel.ts';
import { GROUP, siteOf } from './places.ts';
import { MAX_STEPS } from './route.ts';

const LEANINGS = ['Either way', 'Towards Order', 'Towards Chaos', 'The same C/O'] as const;
const TRAIT_SPREAD = 25;
/** Greater distances in appearance are put down to land and culture. */
const MAX_TECH_GAP = 30;

type Span = [low: number, high: number];

const rollWithin = (dice: Roller, label: string, [low, high]: Span): number =>
  low === high ? low : low + dice.roll(label, high - low + 1) - 1;

function levelsWithin(level: number, steps: number, leaning: (typeof LEANINGS)[number]): Span {
  const reach = (sign: number, open: boolean): number =>
    open ? clamp(level + sign * steps, -MAX_LEVEL, MAX_LEVEL) : level;
  const low = reach(-1, leaning === 'Either way' || leaning === 'Towards Order');
  const high = reach(1, leaning === 'Either way' || leaning === 'Towards Chaos');
  if (leaning === 'Towards Order') return [low, Math.max(low, level - 1)];
  return leaning === 'Towards Chaos' ? [Math.min(high, level + 1), high] : [low, high];
}

function traitDrawer(charts: Charts, level: number, dice: Roller): (column?: string) => string {
  const all = charts.rows(realmChart);
  const near = all.filter(
    (row) => Math.abs(charts.cell(realmChart, row, 'C/O').value - level) <= TRAIT_SPREAD,
  );
  const rows = near.length > 0 ? near : all;
  return (column) => {
    const row = rows[rollWithin(dice, column ?? 'First word', [0, rows.length - 1])] ?? '';
    return column ? charts.text(realmChart, row, column) : row;
  };
}

export const discovery = defineDeed({
  id: 'sicarius.newRealm',
  title: 'Generate a realm',
  group: GROUP,
  about: 'Make a new realm that lies just so many steps from this one, in C/O and in appearance.',
  subject: 'realm',
  questions: {
    steps: askNumber('Steps away', 1, MAX_STEPS, 10),
    leaning: askChoice('Direction', LEANINGS),
    name: askText('Name, or blank to roll one'),
  },
  plan({ world, actor }, { steps, leaning, name }) {
    const from = siteOf(world, actor);
    const here = from.level ?? 0;
    const levels = levelsWithin(here, steps, leaning);
    const terms = { 'C/O here': here, Steps: steps };
    return {
      figures: ['Lowest C/O', 'Highest C/O'].map((label, end) =>
        figure(label, levels[end] ?? 0, 'Within the steps, in the direction chosen', terms),
      ),
      warnings: from.level === null ? [`${from.name} has no C/O level, so it counts as 0.`] : [],
      perform(dice) {
        const level = rollWithin(dice, 'C/O', levels);
        const appearance = steps - Math.abs(level - here);
        const [tech, gap] = [from.details.techLevel, Math.min(appearance, MAX_TECH_GAP)];
        const techLevel =
          tech === undefined
            ? undefined
            : rollWithin(dice, 'Tech Level', [Math.max(0, tech - gap), Math.min(999, tech + gap)]);
        // Days are the more alike, the nearer a realm is to Order.
        const spread = Math.floor((level + MAX_LEVEL) / 5);
        const hours = rollWithin(dice, 'Hours in a day', [24 - spread, 24 + spread]);
        const draw = traitDrawer(world.charts, level, dice);
        const called = name || `${draw()} ${draw('Last word')}`.trim().slice(0, 200);
        const traits = TRAITS.map((trait) => `- **${trait}:** ${draw(trait)}`).join('\n');
        world.create({
          kind: 'realm',
          name: called,
          body: `Found ${countOf(steps, 'step')} from [[#${from.id}]].\n\n${traits}`,
          level,
          details: { techLevel, dayLength: hours * HOUR },
          sheets: { [SICARIUS]: { appearance: { [from.id]: appearance } } },
        });
        const looks = countOf(appearance, 'step');
        world.tell(`${called} lies at ${formatLevel(level)}, and ${looks} away in appearance.`);
        return `Find ${called}, ${countOf(steps, 'step')} from ${from.name}`;
      },
    };
  },
});
