import { z } from 'zod';
import { figure, sumOf } from '#shared/rules/figure.ts';
import { rulesIn } from '#shared/rules/rule.ts';
import { checkTotal, flag, whole } from '../inputs.ts';
import { atRung } from '../ladder.ts';

const ALL_PIECES = 30;
export const pieces = whole('Pieces of Black Metal', 0, ALL_PIECES);
export const BONUS_A_PIECE = 5;
export const AIDED_SKILLS = ['History', 'Sciences', 'Occult'];

const silence = (rungs: number): undefined[] => Array.from({ length: rungs });
const ANSWERS = [...silence(8), 'A vague answer', 'An exact answer'];
const SPELLS = [...silence(7), ...[80, 90, 100].map((level) => `Spells up to level ${level}`)];

export const revealed = (total: number, occult: boolean): string =>
  atRung(occult ? SPELLS : ANSWERS, total) ?? 'Nothing';

export const blackMetal = rulesIn('Pieces of Black Metal')({
  name: 'anima.blackMetal',
  title: 'Black Metal: consulting the pieces',
  input: z.strictObject({
    pieces: pieces.min(1, 'It takes at least one piece.'),
    total: checkTotal,
    occult: flag('Occult, to cast a spell'),
  }),
  run({ pieces: held, total, occult }) {
    const aided = sumOf('Total', '+5 a piece', { Check: total, Pieces: BONUS_A_PIECE * held });
    const formula = occult ? 'At 280, 320 and 440' : 'Vague at 320, exact at 440';
    return {
      total: aided,
      reveals: figure('It gives', revealed(aided.value, occult), formula, { Total: aided.value }),
      research: figure('Multiple of research time', ALL_PIECES - held, '30 − pieces', {
        Pieces: held,
      }),
    };
  },
});
