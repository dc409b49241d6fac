// An export may be edited by hand. What a screen would refuse must be refused by the import.
import { readFileSync } from 'node:fs';
import { attempt } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillSample } from '#electron/sample/fill.ts';
import { transferring } from '#electron/transfer/testing.ts';
import { commandTable } from '#electron/core/commands.ts';
import { YEAR } from '#shared/rules/calendar/units.ts';
import { fuzz } from './fuzz.ts';
import { FEATURES } from '#electron/host/features.ts';

const { commands } = commandTable(FEATURES);

const WRONG = [null, '', 'x', 0, -1, 9e15, [], {}];
const READS = Object.keys(commands).filter(
  (name) => !commands[name].writes && !/^(transfer|upload)\.|^campaign\.check/.test(name),
);

/** The sample's rows, with a fight under way and something in each log. */
async function sampleTables() {
  const { call, find, save } = transferring(fillSample);
  call('encounter.start', { id: find('Ambush at the ford').id });
  call('dice.roll', { formula: '1d6' });
  call('clock.advance', { seconds: 86_400 });
  return JSON.parse(readFileSync(await save('json'), 'utf8')).tables;
}

/** A small export around one row: all rows of its entry, those of none, and the entries that they name. */
function around(tables, table, row) {
  const id = table === 'entries' ? row.id : row.entry_id;
  const { entries, ...others } = tables;
  const kept = Object.entries(others).map(([name, rows]) => [
    name,
    rows.filter((one) => one === row || ('entry_id' in one ? id && one.entry_id === id : true)),
  ]);
  const named = new Set(
    kept
      .flatMap(([, rows]) => rows.flatMap(Object.entries))
      .flatMap(([key, cell]) => (key.endsWith('_id') ? cell : [])),
  );
  const held = entries.filter((one) => one.id === id || named.has(one.id));
  return { id, tables: { entries: held, ...Object.fromEntries(kept) } };
}

test('a wrong value in any column is refused, or leaves all readable that was', async () => {
  const all = await sampleTables();
  const cells = Object.entries(all).flatMap(([table, [row]]) =>
    // Any time puts an entry in the trash, where some commands rightly refuse it.
    Object.keys(row).flatMap((column) => (column === 'trashed_at' ? [] : { table, column })),
  );
  const range = { from: all.campaign[0].now - YEAR, to: all.campaign[0].now + YEAR };
  const failures = async (id, tables) => {
    const { load, dispatch } = transferring();
    await load({ 'a.json': { format: 'arbiter', version: 1, whole: true, tables } });
    const inputs = [{}, range, { id }, { actorId: id }, { document: 'sheets', ids: [id] }];
    return READS.flatMap((name) =>
      inputs.flatMap((input, index) => {
        const [error] = attempt(() => dispatch(name, input));
        return error ? [[`${name} ${index}`, error.message]] : [];
      }),
    );
  };
  const usual = new Map();
  const check = async ([{ table, column }, value]) => {
    const [row] = all[table];
    const { id, tables } = around(all, table, row);
    if (!usual.has(table)) usual.set(table, new Map(await failures(id, tables)));
    const edited = tables[table].map((one) => (one === row ? { ...row, [column]: value } : one));
    const found = await failures(id, { ...tables, [table]: edited });
    expect(found.filter(([read]) => !usual.get(table).has(read))).toEqual([]);
  };
  const wrongCell = fc.tuple(fc.constantFrom(...cells), fc.constantFrom(...WRONG));
  expect(await fuzz(wrongCell, 30, check)).toBe(true);
});
