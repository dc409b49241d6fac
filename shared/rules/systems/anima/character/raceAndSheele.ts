import { compact, sumBy } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { levelAdjustment } from '../people/monsters.ts';
import { gaiaProjection, kiUpkeep, soulFormDrain, totalKi } from '../people/sheele.ts';
import { improvementChart, sheeleChart } from '../charts/sheele.ts';
import { improvementNumber } from '../mystic/summoning.ts';
import { accumulated, kiSpent } from './energy.ts';
import { skillOf } from './scores.ts';
import type { CharacterSheet } from './sheet.ts';

type Race = NonNullable<CharacterSheet['race']>;

const dpIn = (race: Race, kind: Race['powers'][string]['kind']): number =>
  sumBy(Object.values(race.powers), (power) => (power.kind === kind ? power.dp : 0));

/** A balancing penalty refunds nothing. */
export function raceFigures(race: Race): Record<'la' | 'forGnosis', Figure> {
  const gnosis = Math.max(0, ...Object.values(race.powers).map((power) => power.gnosis));
  return levelAdjustment.run({
    ...race,
    dp: dpIn(race, 'Power') + dpIn(race, 'Attribute bonus'),
    gnosis,
  });
}

export function raceWarnings({ race }: CharacterSheet): string[] {
  if (!race) return [];
  const owed = Math.ceil(dpIn(race, 'Attribute bonus') / 2);
  const paid = Math.abs(dpIn(race, 'Balancing penalty'));
  return paid < owed
    ? [`Attribute bonuses call for ${owed} DP of balancing penalties, not ${paid}.`]
    : [];
}

export function sheeleFigures(sheet: CharacterSheet, charts: Charts): Record<string, Figure> {
  const { sheele } = sheet;
  if (!sheele || sheele.bond === 'Zeon') return {};
  const { level, presence, greaterForms, improvedTransformations } = sheele;
  if (sheele.bond === 'Soul of Gaïa')
    return gaiaProjection.run({
      level,
      ownerOffence: skillOf(sheet, 'Attack', charts).value,
      ownerDefence: skillOf(sheet, 'Defence', charts).value,
    });
  const drain = soulFormDrain.run({ presence, greaterForms, improvedTransformations }).cost;
  return {
    upkeep: kiUpkeep.run({ level }).cost,
    soulForm: kiSpent(drain, sheet, charts),
  };
}

type Sheele = NonNullable<CharacterSheet['sheele']>;

/** A common type has its scores in the core book, so 5 stands in until they are typed. */
export function improvementOf(sheele: Sheele, name: string, charts: Charts): Figure {
  const { type = '', presence } = sheele;
  const usual = (stat: string): number =>
    charts.has(sheeleChart, type) ? charts.cell(sheeleChart, type, stat).value : 5;
  const [power, willpower] = [sheele.power ?? usual('POW'), sheele.willpower ?? usual('WP')];
  return improvementNumber(name, { presence, power, willpower }, charts);
}

export const improvementsFor = ({ type }: Sheele, charts: Charts): string[] =>
  charts
    .rows(improvementChart)
    .filter((name) => ['', type].includes(charts.text(improvementChart, name, 'Type')));

export function sheeleWarnings(sheet: CharacterSheet, charts: Charts): string[] {
  const { sheele } = sheet;
  if (!sheele) return [];
  const upkeep = sheeleFigures(sheet, charts).upkeep?.value ?? 0;
  const held = totalKi(accumulated(sheet, charts));
  const offered = improvementsFor(sheele, charts);
  return compact([
    ...Object.values(sheele.improvements).map(
      ({ name }) => !offered.includes(name) && `${name} is not for a Sheele of this type.`,
    ),
    upkeep > held && `The Sheele’s upkeep is ${upkeep}, and the accumulations come to ${held}.`,
    sheele.bond === 'Soul of Gaïa' &&
      sheet.stats.INT < 5 &&
      'A Soul of Gaïa needs a master of INT 5 or more.',
  ]);
}
