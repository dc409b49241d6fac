import { clamp, sumBy } from 'es-toolkit';
import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { figure, sumOf } from '#shared/rules/figure.ts';
import { amount, flag, powerLevel, whole } from '../inputs.ts';
import { shiftDc } from '../ladder.ts';
import { baseTerms } from './methods.ts';
import { artifactRule } from './powers.ts';

export const recognise = artifactRule({
  name: 'anima.runes.recognise',
  title: 'Runes: notice and read',
  input: z.strictObject({
    rank: whole('Rank', 1, 5),
    plus: flag('A plus rank'),
    sizeStepsBelowSword: whole('Sizes smaller than a sword', -9, 9).default(0),
    active: flag('A power is active'),
  }),
  run({ rank, plus, sizeStepsBelowSword, active }) {
    const base = active ? 80 : 120;
    const crafting = sumBy(baseTerms('runes', rank), ({ value }) => value);
    return {
      noticeDc: figure(
        'Notice DC',
        clamp(shiftDc(base, sizeStepsBelowSword), 40, 180),
        'A rung harder for each size below a sword, within 40 to 180',
        { [active ? 'Active' : 'Dormant']: base, 'Sizes smaller': sizeStepsBelowSword },
      ),
      readDc: sumOf('DC to read the runes', 'The reader needs Runes 5', {
        'Half the Runes DC of the rank': crafting / 2,
        'A plus rank': plus ? 25 : 0,
      }),
    };
  },
});

export const stoneSetting = artifactRule({
  name: 'anima.runes.setStone',
  title: 'Runes: set a runestone',
  input: z.strictObject({ level: powerLevel, fortitude: amount('Fortitude') }),
  run({ level, fortitude }) {
    if (fortitude <= level)
      throw new Refusal(`The object needs a Fortitude above ${level} to take this stone.`);
    return {
      dc: sumOf('DC to set it', 'Taking it out is DC 280, and ruins the object', { DC: 140 }),
      fortitude: sumOf('Fortitude', 'Fortitude − level', { Fortitude: fortitude, Level: -level }),
      breakage: figure('Change in Breakage', -Math.ceil(level / 2), 'Half the level, rounded up', {
        Level: level,
      }),
    };
  },
});
