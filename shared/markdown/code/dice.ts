import { DICE_ROLLER, readRoller } from '../roller.ts';
import type { CodeForm } from './form.ts';

export const diceRoller: CodeForm = {
  span: DICE_ROLLER,
  draw(code, pen) {
    const { source, formula, table, label } = readRoller(code);
    if (!table) return /\d/.test(formula) ? pen.dice(formula, label ?? formula) : pen.text(formula);
    const value = JSON.stringify({ source, entryId: pen.context.entryId });
    const name = table.column ?? (table.anchor?.replace(/^\^/, '') || table.note);
    return pen.button('rollTable', value, pen.text(label ?? `Roll on ${name}`));
  },
};
