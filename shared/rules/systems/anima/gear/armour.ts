import { z } from 'zod';
import { Charts } from '#shared/rules/chart.ts';
import { atLeast, type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { trainingChart } from '../charts/arms.ts';
import { characteristicChart } from '../charts/basics.ts';
import { amount, characteristic, flag, listOf, oneOf, quality, whole } from '../inputs.ts';
import { className } from '../people/socialClasses.ts';

const rule = rulesIn('Armour, modules and weapons');

const MULTIPLE_COSTS = [
  { dp: 5, classes: ['Weaponmaster', 'Warrior', 'Paladin', 'Dark Paladin'] },
  {
    dp: 10,
    classes: [
      'Acrobatic Warrior',
      'Technician',
      'Warlock',
      'Warrior Summoner',
      'Warrior Mentalist',
    ],
  },
];

export const wearing = {
  multiples: whole('Strength multiples', 0, 999).default(0),
  classBonus: amount('Class bonus').default(0),
  restriction: whole('Movement restriction', 0, 20).default(0),
};

export const wearArmour = rule({
  name: 'anima.armour.wear',
  title: 'Armour: Wear Armor',
  input: z.strictObject({
    class: className,
    strength: characteristic('Strength'),
    ...wearing,
    armoredFighter: flag('Armored Fighter'),
    specialized: flag('Specialized in this armour'),
    articulated: flag('Articulated Armor'),
  }),
  run({ strength, multiples, restriction, ...given }, charts = new Charts()) {
    const each = strength + (given.armoredFighter ? 3 : 0);
    const wear = sumOf('Wear Armor', 'STR modifier + class + multiples × STR', [
      charts.term('STR modifier', characteristicChart, String(strength)),
      { label: 'Class', value: given.classBonus },
      { label: `${multiples} × ${each}`, value: multiples * each },
      { label: 'Specialized', value: given.specialized ? 25 : 0 },
    ]);
    const eased = {
      Restriction: restriction,
      'Wear Armor / 50': -Math.max(0, Math.floor(wear.value / 50)),
      Articulated: given.articulated ? -2 : 0,
    };
    const price = MULTIPLE_COSTS.find(({ classes }) => classes.includes(given.class))?.dp ?? 15;
    return {
      wear,
      movement: atLeast(0, sumOf('Movement lost to armour', 'The sum, at least 0', eased)),
      dp: sumOf('DP in multiples', '5, 10 or 15 each, by class', {
        [`${multiples} at ${price}`]: multiples * price,
      }),
    };
  },
});

export function trainingCost(
  names: string[],
  weaponmaster: boolean,
  charts: Charts,
): Record<'dp' | 'mk', Figure> {
  const total = (label: string, column: string): Figure =>
    sumOf(
      label,
      'For each module and discipline',
      names.map((name) => charts.term(name, trainingChart, name, column)),
    );
  return {
    dp: total('DP in training', weaponmaster ? 'Weaponmaster DP' : 'DP'),
    mk: total('Martial Knowledge gained', 'MK'),
  };
}

export const mountDefences = rule({
  name: 'anima.mount.defences',
  title: 'Mounts: defences with Mounted Mastery',
  input: z.strictObject({ agility: characteristic('Agility') }),
  run: ({ agility }) => ({
    defences: figure(
      'Defences of the mount',
      Math.ceil(agility / 2),
      'Half of Agility, rounded up',
      { Agility: agility },
    ),
  }),
});

export const armourRules = [
  wearArmour,
  mountDefences,
  rule({
    name: 'anima.training.cost',
    title: 'Modules and disciplines: cost',
    input: z.strictObject({
      training: listOf(
        'Training',
        z.strictObject({ name: oneOf('Name', [...trainingChart.rows.keys()]) }),
      ),
      weaponmaster: flag('Weaponmaster'),
    }),
    run: ({ training, weaponmaster }, charts = new Charts()) =>
      trainingCost(
        training.map(({ name }) => name),
        weaponmaster,
        charts,
      ),
  }),
  rule({
    name: 'anima.armour.resistanceLayers',
    title: 'Armour: layers of Resistance bonuses',
    input: z.strictObject({ bonuses: listOf('Bonuses', amount('A bonus')) }),
    run: ({ bonuses }) => ({
      bonus: sumOf(
        'Resistance bonus',
        'The highest, and half of each of the next two',
        bonuses
          .toSorted((a, b) => b - a)
          .slice(0, 3)
          .map((bonus, layer) => ({
            label: `Layer ${layer + 1}`,
            value: layer === 0 ? bonus : Math.floor(bonus / 2),
          })),
      ),
    }),
  }),
  rule({
    name: 'anima.weapon.caltrops',
    title: 'Weapons: caltrops of quality',
    input: z.strictObject({ quality: quality('Quality') }),
    run: (given) => ({
      attack: sumOf('Attack', '+20 for each +5', { Fixed: 100, Quality: 4 * given.quality }),
      damage: sumOf('Further damage', '+10 for each +5', { Quality: 2 * given.quality }),
    }),
  }),
];
