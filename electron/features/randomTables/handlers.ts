import { randomInt } from 'node:crypto';
import type { randomTableCommands } from '#shared/features/randomTables/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import {
  oddsOf,
  rangesByWeight,
  rangesOf,
  totalWeight,
  weightsFor,
} from '#shared/rules/dice/odds.ts';
import { readList } from '#shared/features/randomTables/paste.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { diceAsMeant } from '#shared/rules/dice/ranges.ts';
import { rollTable } from '#shared/rules/dice/table.ts';
import { countOf } from '#shared/text/numbers.ts';
import { assertFresh, done, type HandlersOf } from '#electron/core/handler.ts';
import {
  appendRows,
  requireRandomTable,
  requireRandomTableRow,
  tableFinder,
  writeFormula,
  writeRow,
} from './stored.ts';
import { resultWarnings } from './warnings.ts';
import { rollRowsTable } from './tables.ts';

export const randomTableHandlers: HandlersOf<typeof randomTableCommands> = {
  'rolls.get'({ store }, { id }) {
    const table = requireRandomTable(store, id);
    const { probabilities, warnings } = oddsOf(table);
    return {
      id,
      formula: table.formula,
      rows: table.rows.map((row, index) => ({ ...row, probability: probabilities[index] ?? 0 })),
      warnings: [...warnings, ...resultWarnings(table, tableFinder(store))],
    };
  },

  'rolls.roll'({ store }, { id, times, total, seed = randomInt(2 ** 31) }) {
    const table = requireRandomTable(store, id);
    const find = tableFinder(store);
    const dice = new Dice(seed);
    return Array.from({ length: times }, () => rollTable(table, find, dice, total));
  },

  'rolls.update'({ store }, { id, set, base }) {
    const table = requireRandomTable(store, id);
    assertFresh(table, base);
    const formula = diceAsMeant(set.formula.trim(), rangesOf(table.rows));
    writeFormula(store, id, formula);
    return done(`Roll ${table.name} on ${formula}`);
  },

  'rolls.convert'({ store }, { id, to }) {
    const table = requireRandomTable(store, id);
    const { name, formula, rows } = table;
    if (to === 'weights' && formula !== null) {
      const weights = weightsFor(oddsOf(table).probabilities);
      rows.forEach((row, at) => writeRow(store, row.id, { weight: weights[at], range: null }));
      writeFormula(store, id, null);
    } else if (to === 'ranges' && formula === null) {
      const ranges = rangesByWeight(rows);
      rows.forEach((row, at) => writeRow(store, row.id, { range: ranges[at] }));
      writeFormula(store, id, `1d${totalWeight(rows) || 6}`);
    }
    return done(`Roll ${name} by ${to}`);
  },

  'rolls.paste'({ store }, { id, list, numbers, replace }) {
    const pasted = readList(list, numbers);
    if (replace) store.delete(rollRowsTable, { entry_id: id });
    const { name, formula, rows: held } = requireRandomTable(store, id);
    if (held.length === 0) writeFormula(store, id, pasted.formula);
    else if (formula === null && pasted.formula !== null) {
      throw new Refusal(
        `This list has ranges, and ${name} goes by weights. Replace its rows, or switch it to ranges first.`,
      );
    }
    appendRows(store, requireRandomTable(store, id), pasted.rows);
    return done(`Paste ${countOf(pasted.rows.length, 'row')} into ${name}`);
  },

  'rolls.addRow'({ store }, { tableId, range = null, weight = 1, text = '' }) {
    const table = requireRandomTable(store, tableId);
    const [id] = appendRows(store, table, [{ range, weight, text }]) as [number];
    return { value: id, label: `Add a row to ${table.name}` };
  },

  'rolls.updateRow'({ store }, { id, set, base }) {
    const row = requireRandomTableRow(store, id);
    assertFresh(row, base);
    writeRow(store, id, set);
    return done(`Change a row of ${row.table}`);
  },

  'rolls.removeRow'({ store }, { id }) {
    const row = requireRandomTableRow(store, id);
    store.delete(rollRowsTable, id);
    return done(`Remove a row from ${row.table}`);
  },
};
