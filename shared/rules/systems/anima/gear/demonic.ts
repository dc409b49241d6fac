import { z } from 'zod';
import { figure, sumOf } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { amount, gnosis, signed, whole } from '../inputs.ts';

const rule = rulesIn('Demonic Weapons');
const STARTING_DP = 400;
const TOP_WP = 20;

export const soulDp = amount('DP from souls');
export const startingWp = whole('Starting Willpower (d10)', 1, 10);
export const natura = whole('Natura', 0, 999);

export const demonGrowth = rule({
  name: 'anima.demonic.growth',
  title: 'Demonic weapon: level and gifts',
  input: z.strictObject({ soulDp, startingWp }),
  run(given) {
    const DP = STARTING_DP + given.soulDp;
    const level = Math.max(0, Math.floor((DP - 500) / 100));
    const earned = {
      Rolled: given.startingWp,
      'Level 1': level > 0 ? 3 : 0,
      'Even levels': Math.floor(level / 2),
    };
    const unbounded = earned.Rolled + earned['Level 1'] + earned['Even levels'];
    const tier = Math.min(5, Math.floor(level / 3));
    const terms = { Level: level };
    return {
      level: figure('Level', level, 'Level 1 at 600 DP, then one for each 100', {
        'Starting DP': STARTING_DP,
        'DP from souls': given.soulDp,
      }),
      wp: figure('Willpower', Math.min(TOP_WP, unbounded), 'The sum, at most 20', earned),
      gnosis: figure('Gnosis', 10 + 5 * tier, '10, and 5 for every three levels, to 35', terms),
      quality: figure('Quality', 5 * tier, '+5 for every three levels, to +25', terms),
      dp: sumOf('DP to spend', 'Souls, and 40 for each even level after Willpower reaches 20', {
        'DP from souls': given.soulDp,
        'Even levels': 40 * Math.max(0, unbounded - TOP_WP),
      }),
    };
  },
});

export const demonKill = rule({
  name: 'anima.demonic.kill',
  title: 'Demonic weapon: DP from a kill',
  input: z.strictObject({
    itemLevel: amount('Level of the item'),
    victimLevel: whole('Level of the victim', 0, 99),
    gnosis: gnosis.default(0),
    natura: natura.default(0),
  }),
  run({ itemLevel, victimLevel, gnosis: Gnosis, natura: Natura }) {
    const great = Natura >= 20 || Gnosis >= 40 ? 20 : Natura >= 15 || Gnosis >= 35 ? 10 : 0;
    const below = Math.max(0, itemLevel - victimLevel);
    const formula = '10 for Natura 15 or Gnosis 35; 20 for Natura 20 or Gnosis 40';
    return {
      dp:
        great > 0
          ? figure('DP gained', great, formula, { Gnosis, Natura })
          : figure('DP gained', Math.max(0, 5 - below), '5, less 1 for each level below the item', {
              'Levels below the item': below,
            }),
    };
  },
});

export const HOLDS = ['Untested', 'Mastered', 'Tolerated', 'Unconscious', 'Devoured'] as const;

function holdAfter(margin: number): Exclude<(typeof HOLDS)[number], 'Untested'> {
  if (margin >= 0) return margin > 0 ? 'Mastered' : 'Tolerated';
  return margin > -5 ? 'Unconscious' : 'Devoured';
}

export const demonStruggle = rule({
  name: 'anima.demonic.struggle',
  title: 'Demonic weapon: contest of wills',
  input: z.strictObject({ wielder: signed('Wielder’s total'), item: signed('Item’s total') }),
  run({ wielder, item }) {
    const [hold, terms] = [holdAfter(wielder - item), { Wielder: wielder, Item: item }];
    const hours = hold === 'Unconscious' ? item - wielder : 0;
    return {
      outcome: figure('Outcome', hold, 'A tie grants no powers; losing by 5 kills', terms),
      hours: figure('Hours unconscious', hours, 'One for each point lost by', terms),
    };
  },
});

export const demonicRules = [demonGrowth, demonKill, demonStruggle];
