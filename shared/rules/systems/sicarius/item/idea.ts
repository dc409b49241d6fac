// From an idea in a sentence to the answers of a few plain questions, and from those to a Web.
import { minBy, upperFirst } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import { keysOf } from '#shared/values.ts';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { durationChart, RANGE_BY_SP, rangeChart } from '../charts/dimensions.ts';
import { EFFECTS } from '../charts/components.ts';
import { skillChart } from '../charts/skills.ts';
import type { Web } from '../sheets/item.ts';
import { effectSet } from '../sheets/spell.ts';
import { type AimName, AIMS } from './aims.ts';

export type Answers = Partial<
  Pick<Web, 'range' | 'area' | 'duration' | 'multiplier' | 'skill'> &
    Pick<Web, 'trigger' | 'triggerNote' | 'woundedTo' | 'source' | 'usesPerDay'>
> & { aim?: AimName; bonus?: number };

const NUMBERS = new Map([
  ...'one two three four five six seven eight nine ten eleven twelve'
    .split(' ')
    .map((word, index) => [word, index + 1] as const),
  ...Object.entries({ a: 1, an: 1, once: 1, twice: 2, thrice: 3 }),
  ...Object.entries({ fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60 }),
]);

/** Undefined for a word that is no number, such as "several". */
const numberIn = (word: string): number | undefined =>
  Number(word.replaceAll(',', '')) || NUMBERS.get(word.toLowerCase());

const DAILY =
  /\b(?:(once|twice|thrice|\w+(?= times?| uses?)|\d+)(?:x| times?| uses?)? ?(?:(?:a |per |each |\/)day|daily)|daily|every day)\b/i;
const EVENT = /\b(?:when|whenever|if) ([^,.;]+)/i;

const HOLDER = String.raw`(?:(?:the|its|their) (?:wearer|wielder|holder|bearer|user|owner)|I|you|s?he|they)`;
const WOUNDED = new RegExp(
  String.raw`^(?:${HOLDER} )?(?:(?:is|am|are|gets?) )?(badly |gravely )?(?:wounded|hurt|injured)(?: (?:to|below|under) (half|\d\d?(?= ?%)).*)?$`,
  'i',
);

/** Only a wound to the holder counts, and not one to an ally or of one kind. */
function woundIn(event: string): Answers {
  const [wounded, badly, share] = WOUNDED.exec(event.trim()) ?? [];
  return wounded ? { woundedTo: Number(share) || (share || badly ? 50 : 100) } : {};
}

function howOften(idea: string): Answers {
  const [daily, count = 'once'] = DAILY.exec(idea) ?? [];
  const usesPerDay = numberIn(count);
  if (daily) return { source: 'regenerating', ...(usesPerDay && { usesPerDay }) };
  if (/\brecharg/i.test(idea)) return { source: 'cell' };
  return /\b(?:once|single use|one use)\b/i.test(idea) ? { source: 'single' } : {};
}

/** The smallest row of a chart that is at least as much as the idea names, as in "for two hours". */
function measured(idea: string, charts: Charts): Answers {
  const units = { minute: 60, hour: HOUR, day: DAY, week: 7 * DAY, f: 1, yard: 3, mile: 5280 };
  const rowFor = (
    pattern: RegExp,
    chart: typeof rangeChart,
    column: string,
  ): string | undefined => {
    const [, word = '', unit] = pattern.exec(idea.toLowerCase()) ?? [];
    const count = numberIn(word);
    if (!count) return undefined;
    const wanted = count * units[unit as keyof typeof units];
    const size = (row: string): number => charts.cell(chart, row, column).value;
    return minBy(
      charts
        .rows(chart)
        .filter((row) => size(row) >= wanted && charts.baseOf(chart, row) !== RANGE_BY_SP),
      size,
    );
  };
  const duration = rowFor(/\bfor (\w[\w,]*) (minute|hour|day|week)/, durationChart, 'Seconds');
  const range = rowFor(/\b(\w[\w,]*) (f(?=eet|oot|t\b)|yard|mile)/, rangeChart, 'Feet');
  return { ...(duration && { duration }), ...(range && { range }) };
}

/** Whatever the words do not settle is left out. */
export function readIdea(idea: string, charts: Charts): Answers {
  const timeless = idea.replace(DAILY, '');
  const [, event] = EVENT.exec(timeless) ?? [];
  const deed = timeless.replace(EVENT, '');
  const named = keysOf(AIMS).filter((name) => AIMS[name].words.test(deed));
  const aim = minBy(named, (name) => deed.search(AIMS[name].words));
  const [, bonus] = /\+(\d+)/.exec(deed) ?? [];
  const skill = charts
    .rows(skillChart)
    .find((name) => deed.toLowerCase().includes(` to ${name.toLowerCase()}`));
  return {
    ...(aim && { aim }),
    ...(bonus && { aim: aim ?? 'Give a bonus to rolls', bonus: Number(bonus), skill }),
    ...(event && { trigger: 'event', triggerNote: upperFirst(`when ${event.trim()}`) }),
    ...(event && woundIn(event)),
    ...howOften(idea),
    ...measured(deed, charts),
  };
}

export const givesBonus = (aim: AimName): boolean =>
  AIMS[aim].effects.some((id) => EFFECTS.get(id)?.bonus);

/** The fields of the Web that the answers describe, with what is usual for the aim where they are silent. */
export function webFrom(
  aim: AimName,
  { bonus, skill, ...answers }: Omit<Answers, 'aim'>,
): Partial<Web> {
  const { effects, usual } = AIMS[aim];
  const design = { name: aim, ...usual, ...answers, effects: effectSet(effects) };
  if (!givesBonus(aim)) return design;
  return { ...design, skill, ...(bonus && { effects: effectSet([`Chaos: Bonus +${bonus}`]) }) };
}
