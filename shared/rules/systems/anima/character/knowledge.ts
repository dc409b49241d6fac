import { compact, sumBy } from 'es-toolkit';
import { countOf } from '#shared/text/numbers.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { type Figure, sumOf } from '#shared/rules/figure.ts';
import { inOrder } from '#shared/rules/rows.ts';
import {
  knowledgeCost,
  knowledgePoints,
  LANGUAGES,
  memorizeBoons,
  NATIVE,
  startingLanguages,
} from '../people/knowledge.ts';
import { modifierOf } from './body.ts';
import { skillOf } from './scores.ts';
import type { CharacterSheet } from './sheet.ts';

type Subject = CharacterSheet['knowledge'][string];

/** What six months of study give: enough to hold a conversation. */
export const CONVERSATIONAL = 100;

export function subjectCost(sheet: CharacterSheet, subject: Subject): Figure {
  const given = subject.native ? NATIVE : subject.studied ? CONVERSATIONAL : 0;
  const free = (subject.field === LANGUAGES ? given : 0) + 100 * subject.boons;
  const discounts = Object.values(sheet.discounts).filter(({ field }) => field === subject.field);
  const bands = discounts.map(({ band }) => band);
  return { ...knowledgeCost(subject.score, free, bands), label: `KP in ${subject.name}` };
}

export function knowledgeFigures(
  sheet: CharacterSheet,
  charts: Charts,
): Record<'kp' | 'kpSpent' | 'boons' | 'languages', Figure> {
  const costs = inOrder(sheet.knowledge).map(([, subject]) => ({
    label: subject.name,
    value: subjectCost(sheet, subject).value,
  }));
  return {
    kp: knowledgePoints(modifierOf(sheet, 'INT', charts).value, sheet.level),
    kpSpent: sumOf('KP spent', 'The cost of each subject', costs),
    boons: memorizeBoons(Math.max(0, skillOf(sheet, 'Memorize', charts).value)),
    languages: startingLanguages(sheet.stats.INT),
  };
}

export function knowledgeWarnings(sheet: CharacterSheet, charts: Charts): string[] {
  const { kp, kpSpent, boons, languages } = knowledgeFigures(sheet, charts);
  const subjects = Object.values(sheet.knowledge);
  const used = sumBy(subjects, (subject) => subject.boons) + Object.keys(sheet.discounts).length;
  const native = subjects.filter((subject) => subject.native && subject.field === LANGUAGES).length;
  return compact([
    kpSpent.value > kp.value && `${kpSpent.value} KP are spent, of ${kp.value}.`,
    used > boons.value &&
      `Memorize gives ${countOf(boons.value, 'boon')}, and the sheet uses ${used}.`,
    native > languages.value &&
      `INT ${sheet.stats.INT} gives ${countOf(languages.value, 'starting language')}, and the sheet has ${native}.`,
  ]);
}
