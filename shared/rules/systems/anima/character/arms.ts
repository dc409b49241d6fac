import { compact } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import { atLeast, type Figure, sumOf } from '#shared/rules/figure.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { countOf } from '#shared/text/numbers.ts';
import { trainingChart, weaponChart } from '../charts/arms.ts';
import { mountDefences, trainingCost, wearArmour } from '../gear/armour.ts';
import { martialDamage } from '../gear/blows.ts';
import { specialties } from '../people/development.ts';
import { skillKey } from '../skillNames.ts';
import { modifierOf } from './body.ts';
import { skillOf } from './scores.ts';
import type { CharacterSheet } from './sheet.ts';
import { isTrained, trainingOf } from './training.ts';

export function damageOf(sheet: CharacterSheet, charts: Charts): Figure {
  const { weapon, damage, artMultiple } = sheet.arms;
  const strength = modifierOf(sheet, 'STR', charts);
  if (artMultiple !== undefined && !weapon)
    return martialDamage.run({
      base: damage ?? 0,
      multiple: artMultiple,
      strengthModifier: strength.value,
    }).damage;
  const base =
    damage === undefined && weapon
      ? charts.term(weapon, weaponChart, weapon, 'Damage')
      : { label: 'Base damage', value: damage ?? 10, house: damage === undefined };
  return atLeast(0, sumOf('Damage', 'Base damage + STR modifier', [base, strength]));
}

export function armourFigures(
  sheet: CharacterSheet,
  charts: Charts,
): Record<'wear' | 'movement' | 'dp', Figure> {
  const { multiples, classBonus, restriction, hard } = sheet.arms;
  const given = {
    class: sheet.class,
    strength: sheet.stats.STR,
    multiples,
    classBonus,
    restriction,
    armoredFighter: isTrained(sheet, 'Armored Fighter', charts),
    specialized: isTrained(sheet, `Specialized in ${hard ? 'Plate' : 'Leather'}`, charts),
    articulated: isTrained(sheet, 'Articulated Armor', charts),
  };
  return wearArmour.run(given, charts);
}

/** Only those that the sheet gives a reason for. */
export function combatFigures(sheet: CharacterSheet, charts: Charts): Figure[] {
  const { weapon, damage, multiples, classBonus, restriction } = sheet.arms;
  const armour = armourFigures(sheet, charts);
  return compact([
    (weapon !== undefined || damage !== undefined) && damageOf(sheet, charts),
    multiples + classBonus + restriction > 0 && armour.wear,
    restriction > 0 && armour.movement,
    isTrained(sheet, 'Mounted Mastery', charts) &&
      mountDefences.run({ agility: sheet.stats.AGI }).defences,
  ]);
}

export const trainingFigures = (sheet: CharacterSheet, charts: Charts): Figure[] =>
  Object.values(trainingCost(trainingOf(sheet), sheet.class === 'Weaponmaster', charts));

export function trainingWarnings(sheet: CharacterSheet, charts: Charts): string[] {
  const held = trainingOf(sheet);
  const unburdened = { ...sheet, carrying: undefined };
  return held.flatMap((name) => {
    const after = charts.text(trainingChart, name, 'After');
    const wanted = [
      ...charts.text(trainingChart, name, 'Skills').matchAll(/([^,\s][^,]*?) (\d+)/g),
    ];
    const lacks = compact([
      after !== '' && !held.includes(charts.find(trainingChart, after)?.row ?? after) && after,
      ...wanted.map(
        ([text, skill = '', least]) =>
          skillOf(unburdened, skill, charts).value < Number(least) && text,
      ),
    ]);
    return lacks.length > 0 ? `${name} needs ${lacks.join(', ')}.` : [];
  });
}

export function specialtiesIn(sheet: CharacterSheet, skill: string): string[] {
  return inOrder(sheet.specialties).flatMap(([, row]) =>
    skillKey(row.skill) === skillKey(skill) ? row.name : [],
  );
}

export function specialtyWarnings(sheet: CharacterSheet, charts: Charts): string[] {
  const skills = new Set(Object.values(sheet.specialties).map(({ skill }) => skill));
  return [...skills].flatMap((skill) => {
    const score = Math.max(0, skillOf(sheet, skill, charts).value);
    const [allowed, taken] = [
      specialties.run({ score }).count.value,
      specialtiesIn(sheet, skill).length,
    ];
    return taken > allowed
      ? `${skill} ${score} gives ${countOf(allowed, 'specialty', 'specialties')}, and the sheet has ${taken}.`
      : [];
  });
}
