import { randomInt } from 'node:crypto';
import { mapValues, uniqBy } from 'es-toolkit';
import { type LoggedRoll, MAX_ROLLERS } from '#shared/features/dice/commands.ts';
import type { Ref } from '#shared/model/entry.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { Cards } from '#shared/rules/dice/cards.ts';
import { rollFormula } from '#shared/rules/dice/check.ts';
import { parseFormula } from '#shared/rules/dice/expression.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { readEntry } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { loadCharts } from '#electron/core/settings/charts.ts';
import { campaignNow } from '#electron/core/settings/clock.ts';
import { readPlayRow, writePlayRow } from '#electron/features/play/index.ts';
import { charactersOf } from '#electron/features/relations/index.ts';
import { activeSheets } from '#electron/core/entries/sheets.ts';
import { diceRollsTable } from './tables.ts';
import { surroundingsOf } from '#electron/core/entries/surroundings.ts';

const ROLLS_KEPT = 1000;

function numbersAmong(pairs: [string, unknown][], origin: string): Record<string, Figure> {
  return Object.fromEntries(
    pairs.flatMap(([name, value]) =>
      typeof value === 'number' ? [[name, figure(name, value, origin)]] : [],
    ),
  );
}

function rollersOf(store: Store, ids: number[]): Ref[] {
  const characters = uniqBy(
    ids.flatMap((id) => charactersOf(store, id, MAX_ROLLERS)),
    ({ id }) => id,
  );
  if (characters.length > MAX_ROLLERS)
    throw new Refusal(`At most ${MAX_ROLLERS} characters can roll at once.`);
  return characters;
}

function valuesOf(store: Store, id: number, charts: Charts): Record<string, Figure> {
  const entry = readEntry(store, id);
  const around = surroundingsOf(store, charts);
  const onSheets = activeSheets(store, entry).map(({ system, type, data }) => {
    const sheet = type.schema.parse(data);
    return (
      type.diceValues?.(sheet, around(id, system.id)) ??
      numbersAmong(
        Object.entries(type.values?.(sheet, charts) ?? {}),
        `From the ${system.name} sheet`,
      )
    );
  });
  const inFields = numbersAmong(
    entry.fields.map((field) => [field.name, readNumber(field.value)]),
    'From a field',
  );
  // Where two share a name, a field wins, and then the first system.
  return Object.assign({}, ...onSheets.toReversed(), inFields);
}

export function loggedRolls(store: Store, where: string, ...parameters: unknown[]): LoggedRoll[] {
  return store
    .rows<Omit<LoggedRoll, 'hidden' | 'results'> & { hidden: number; results: string }>(
      `SELECT * FROM dice_rolls ${where}`,
      ...parameters,
    )
    .map((row) => ({ ...row, hidden: row.hidden === 1, results: JSON.parse(row.results) }));
}

const hidesRolls = (store: Store): boolean => readPlayRow(store).hides_rolls === 1;

export const diceHandlers: Handlers<'dice.'> = {
  'dice.values'({ store }, { id }) {
    const [first, ...others] = rollersOf(store, [id]) as [Ref];
    return {
      first: others.length > 0 ? first.name : undefined,
      values: valuesOf(store, first.id, loadCharts(store)),
    };
  },

  'dice.hiding': ({ store }) => hidesRolls(store),

  'dice.hide'({ store }, { hidden }) {
    writePlayRow(store, { hides_rolls: Number(hidden) });
    return done(hidden ? 'Roll hidden from now on' : 'Roll in the open from now on');
  },

  'dice.roll'({ store }, { ids, difficulty, cards, seed = randomInt(2 ** 31), ...input }) {
    const hidden = input.hidden ?? hidesRolls(store);
    const formula = input.formula.trim();
    const parsed = parseFormula(formula);
    const dice = new Dice(seed);
    const charts = loadCharts(store);
    const results = (ids.length > 0 ? rollersOf(store, ids) : [undefined]).map((roller) => {
      const name = roller?.name;
      const values = roller ? valuesOf(store, roller.id, charts) : {};
      const deck = cards ? new Cards(dice) : undefined;
      const numbers = mapValues(values, ({ value }) => value);
      try {
        return {
          who: name,
          ...rollFormula(parsed, deck ?? dice, numbers, difficulty),
          cards: deck?.drawn,
        };
      } catch (error) {
        throw name && error instanceof Refusal ? new Refusal(`${name}: ${error.message}`) : error;
      }
    });
    const at = campaignNow(store);
    const id = store.insert(diceRollsTable, {
      at,
      formula,
      hidden: Number(hidden),
      results: JSON.stringify(results),
    });
    store.run('DELETE FROM dice_rolls WHERE id <= ?', id - ROLLS_KEPT);
    return { value: { id, at, formula, hidden, results }, label: `Roll ${formula}` };
  },

  'dice.log': ({ store }, { offset, limit }) => ({
    total: store.count('dice_rolls'),
    rolls: loggedRolls(store, 'ORDER BY id DESC LIMIT ? OFFSET ?', limit, offset),
  }),

  'dice.update'({ store }, { id, set: { hidden } }) {
    const [roll] = loggedRolls(store, 'WHERE id = ?', id);
    if (!roll) throw new Refusal(`There is no roll ${id} in the log.`);
    store.update(diceRollsTable, id, { hidden: Number(hidden) });
    return done(`${hidden ? 'Hide' : 'Reveal'} the roll of ${roll.formula}`);
  },

  'dice.clear'({ store }) {
    store.delete(diceRollsTable, {});
    return done('Clear the dice log');
  },
};
