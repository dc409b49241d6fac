import { sum } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import { type Figure, sumOf, type Term } from '#shared/rules/figure.ts';
import { characteristicChart } from '../charts/basics.ts';
import { CLASSES } from '../people/socialClasses.ts';
import type { Characteristic, CharacterSheet } from './sheet.ts';
import { withTraits } from './traitEffects.ts';

export function modifierOf(sheet: CharacterSheet, stat: Characteristic, charts: Charts): Term {
  return charts.term(`${stat} modifier`, characteristicChart, String(sheet.stats[stat]));
}

const baseLp = (stat: string, score: number, charts: Charts): Term =>
  charts.term(`Base LP of ${stat} ${score}`, characteristicChart, String(score), 'Base LP');

export function lifePoints(sheet: CharacterSheet, charts: Charts): Figure {
  const typed = sumOf('Life Points', 'Base LP + further LP − those sacrificed', [
    baseLp('CON', sheet.stats.CON, charts),
    { label: 'Further LP', value: sheet.extraLp },
    { label: 'Sacrificed', value: -sheet.sacrificed },
  ]);
  return withTraits(typed, sheet, charts);
}

interface Mind {
  class: CharacterSheet['class'];
  level: number;
  /** WP and POW for a character, WP and INT for an audience. */
  scores: Record<string, number>;
  multiples: number;
}

export function socialLpOf(mind: Mind, charts: Charts): Figure {
  const scores = Object.entries(mind.scores);
  return sumOf('Social LP', 'Two base LP + class × level + multiples × both scores', [
    ...scores.map(([stat, score]) => baseLp(stat, score, charts)),
    { label: `${mind.class} ${mind.level}`, value: CLASSES[mind.class].lpPerLevel * mind.level },
    { label: 'Multiples', value: mind.multiples * sum(Object.values(mind.scores)) },
  ]);
}

export function socialLp(sheet: CharacterSheet, charts: Charts): Figure {
  const { WP, POW } = sheet.stats;
  const { multiples } = sheet.social;
  return socialLpOf({ ...sheet, scores: { WP, POW }, multiples }, charts);
}

export function socialInitiative(sheet: CharacterSheet, charts: Charts): Figure {
  return sumOf('Social initiative', '20 + INT and PER modifiers + class × level', [
    { label: 'Base', value: 20 },
    modifierOf(sheet, 'INT', charts),
    modifierOf(sheet, 'PER', charts),
    {
      label: `${sheet.class} ${sheet.level}`,
      value: CLASSES[sheet.class].initiativePerLevel * sheet.level,
    },
  ]);
}

export function multiplesCost(sheet: CharacterSheet): Figure {
  const { multipleCost, limit } = CLASSES[sheet.class];
  return sumOf('DP in multiples', `They count toward the social limit, ${limit}% of all DP`, {
    [`${sheet.social.multiples} at ${multipleCost}`]: sheet.social.multiples * multipleCost,
  });
}
