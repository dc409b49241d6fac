import { z } from 'zod';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { figure, sumOf } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { amount, oneOf } from '../inputs.ts';
import { keysOf } from '#shared/values.ts';

/** A broken piece reforms in `reforms`, and regains +5 of quality in half that. */
export const FUSIONS = {
  Lesser: { sacrifice: 10, ki: 1, reforms: 24 * HOUR, perksALevel: 0 },
  Higher: { sacrifice: 30, ki: 2, reforms: 6 * HOUR, perksALevel: 1 },
  Arcane: { sacrifice: 50, ki: 3, reforms: HOUR, perksALevel: 2 },
};
export const fusion = oneOf('Fusion', keysOf(FUSIONS));

export const PERKS = {
  Weapon: ['Attack +5', 'Block +5', 'Damage +10', 'Initiative +5', 'Foe’s AT −1', 'Breakage +5'],
  Armour: [
    'Physical AT +1',
    'Elemental AT +1',
    'Energy AT +1',
    'Requirement −5',
    'Penalties eased by 5',
    'Fortitude +10',
  ],
};

export const exoCost = defineRule({
  name: 'anima.exo.cost',
  title: 'Exo-Equip: costs',
  section: 'Exo-Equip',
  input: z.strictObject({
    fusion,
    perks: amount('Perks').default(0),
    fusedSets: amount('Sets fused into quality').default(0),
  }),
  run(given) {
    const { sacrifice, ki } = FUSIONS[given.fusion];
    return {
      sacrifice: figure('DP, MK and LP', sacrifice, 'Of each, paid in the ritual', {
        [given.fusion]: sacrifice,
      }),
      ki: sumOf('Ki to call or dismiss', 'The fusion + 1 a perk + 5 a fused set', {
        [given.fusion]: ki,
        Perks: given.perks,
        'Fused sets': 5 * given.fusedSets,
      }),
    };
  },
});
