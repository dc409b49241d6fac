import { compact, sum, sumBy } from 'es-toolkit';
import { countOf } from '#shared/text/numbers.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import { materialChart } from '../charts/basics.ts';
import { demonGrowth } from '../gear/demonic.ts';
import { exoCost, FUSIONS, PERKS } from '../gear/exo.ts';
import { materialBonus } from '../gear/forging.ts';
import { mechaNature, mechaPotential, pilotAverage } from '../gear/mecha.ts';
import type { Demonic, Exo, ItemSheet, Mecha } from './sheet.ts';

const topQuality = (material: string, charts: Charts): number =>
  Number(charts.text(materialChart, material, 'Top quality'));

export function forgingFigures(
  { material, prepared = 0 }: NonNullable<ItemSheet['forging']>,
  charts: Charts,
): Record<'prepareDc' | 'modifier' | 'top', Figure> {
  const dc = charts.term(material, materialChart, material, 'Preparation DC');
  const top = topQuality(material, charts);
  return {
    prepareDc: figure('Preparation DC', dc.value, 'By the material', [dc]),
    modifier: materialBonus(charts.cell(materialChart, material, 'Modifier').value, prepared),
    top: figure('Top quality', top, 'By the material', { [material]: top }),
  };
}

/** Until its Willpower is rolled, it counts as the lowest. */
export const demonFigures = ({
  soulDp,
  startingWp = 1,
}: Demonic): ReturnType<typeof demonGrowth.run> => demonGrowth.run({ soulDp, startingWp });

export function demonWarnings({ demonic, exo }: ItemSheet): string[] {
  if (!demonic) return [];
  const { dp, gnosis } = demonFigures(demonic);
  const powers = Object.values(demonic.powers);
  const spent = sumBy(powers, (power) => power.dp);
  return compact([
    spent > dp.value && `Its powers cost ${spent} DP, and it has ${dp.value}.`,
    exo !== undefined && 'A demonic item can never be Exo-Equipped.',
    ...powers.map(
      (power) =>
        power.gnosis > gnosis.value &&
        `${power.name} needs Gnosis ${power.gnosis}, and it has ${gnosis.value}.`,
    ),
  ]);
}

export const perksOf = (exo: Exo): [name: string, times: number][] =>
  PERKS[exo.kind].map((name) => [name, exo.perks[name] ?? 0]);

const perkCount = (exo: Exo): number => sum(perksOf(exo).map(([, times]) => times));

export const exoFigures = (exo: Exo): ReturnType<typeof exoCost.run> =>
  exoCost.run({ fusion: exo.fusion, perks: perkCount(exo), fusedSets: exo.fusedSets });

export const fullQuality = (sheet: ItemSheet, exo: Exo): number =>
  sheet.quality + 5 * exo.fusedSets;

/** The level of the ritual counts as the first. A fused set has used one of each perk. */
export function exoWarnings(exo: Exo, ownerLevel: number): string[] {
  const levels = Math.max(0, ownerLevel - (exo.boundAt ?? ownerLevel) + 1);
  const earned = levels * FUSIONS[exo.fusion].perksALevel;
  const taken = perkCount(exo) + exo.fusedSets * PERKS[exo.kind].length;
  const most = Math.ceil(ownerLevel / 3);
  const sets = exo.fusion === 'Arcane' ? Math.floor(levels / 3) : 0;
  return compact([
    taken > earned && `It has ${countOf(taken, 'perk')}, and has earned ${earned}.`,
    exo.fusedSets > sets &&
      `It has ${countOf(exo.fusedSets, 'fused set')}, and has earned ${sets}.`,
    ...perksOf(exo).map(
      ([name, times]) =>
        times > most && `At level ${ownerLevel}, ${name} can be taken ${countOf(most, 'time')}.`,
    ),
  ]);
}

export function fusionWarnings(bound: Exo[], ownerLevel: number): string[] {
  const higher = bound.filter(({ fusion }) => fusion === 'Higher').length;
  const arcane = bound.filter(({ fusion }) => fusion === 'Arcane').map(({ kind }) => kind);
  return compact([
    higher > ownerLevel &&
      `The owner has ${countOf(higher, 'Higher fusion')} at level ${ownerLevel}.`,
    new Set(arcane).size < arcane.length &&
      'The owner can have only one Arcane weapon and one Arcane armour.',
  ]);
}

export function mechaFigures(
  mecha: Mecha,
  charts: Charts,
): { potential?: Figure; gnosis?: Figure; ownShare?: Figure } {
  const { design, memorize, level, material } = mecha;
  const top = topQuality(material, charts);
  return {
    ...(design !== undefined && {
      potential: mechaPotential.run({ design, memorize, topQuality: top }).level,
    }),
    ...(level !== undefined && mechaNature.run({ ...mecha, level })),
  };
}

export function mechaWarnings({ mecha }: ItemSheet): string[] {
  if (!mecha) return [];
  const { type, refitAdded, refitSwapped } = mecha;
  return compact([
    'PB'.includes(type) && mecha.WP === 0 && `Type ${type} needs a Willpower score.`,
    'ZMB'.includes(type) && mecha.POW === 0 && `Type ${type} needs a Power score.`,
    refitAdded > 50 && 'Without a rebuild, a refit adds at most 50 DP.',
    refitSwapped > 100 && 'Without a rebuild, a refit swaps at most 100 DP.',
  ]);
}

export function pilotedScore(
  { piloting }: Mecha,
  { name, score }: { name: string; score: number },
  Pilot: number,
): Figure {
  const mean = pilotAverage.run({ pilot: Pilot, mecha: score }).score;
  const [value, formula] = {
    Machine: [score, 'The machine’s own'] as const,
    Higher: [Math.max(Pilot, score), 'The higher of the two'] as const,
    Lower: [Math.min(Pilot, score), 'The lower of the two'] as const,
    Mean: [mean.value, mean.formula] as const,
  }[piloting];
  return figure(`${name} when piloted`, value, formula, { Pilot, Mecha: score });
}
