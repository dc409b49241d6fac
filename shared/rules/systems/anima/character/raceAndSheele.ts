import { compact, sumBy } from 'es-toolkit';
import type { Figure } from '#shared/rules/figure.ts';
import { levelAdjustment } from '../people/monsters.ts';
import { gaiaProjection, kiUpkeep, soulFormDrain, totalKi } from '../people/sheele.ts';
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

export function sheeleFigures({ sheele, skills }: CharacterSheet): Record<string, Figure> {
  if (!sheele || sheele.bond === 'Zeon') return {};
  const { level, presence, greaterForms, improvedTransformations } = sheele;
  if (sheele.bond === 'Soul of Gaïa')
    return gaiaProjection.run({
      level,
      ownerOffence: skills.Attack ?? 0,
      ownerDefence: skills.Defence ?? 0,
    });
  return {
    upkeep: kiUpkeep.run({ level }).cost,
    soulForm: soulFormDrain.run({ presence, greaterForms, improvedTransformations }).cost,
  };
}

export function sheeleWarnings(sheet: CharacterSheet): string[] {
  const [upkeep, held] = [sheeleFigures(sheet).upkeep?.value ?? 0, totalKi(sheet.accumulations)];
  return compact([
    upkeep > held && `The Sheele’s upkeep is ${upkeep}, and the accumulations come to ${held}.`,
    sheet.sheele?.bond === 'Soul of Gaïa' &&
      sheet.stats.INT < 5 &&
      'A Soul of Gaïa needs a master of INT 5 or more.',
  ]);
}
