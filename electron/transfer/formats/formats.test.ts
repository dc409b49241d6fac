// The files in `1/` were written by the release of format 1, from one campaign. They never change.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { mapValues, omit } from 'es-toolkit';
import { expect, test } from 'vitest';
import { SOUND } from '#electron/testing.ts';
import { nested } from '../archive/format.ts';
import { transferring } from '../testing.ts';

const stored = (name) => join(import.meta.dirname, '1', name);
const read = (name) => JSON.parse(readFileSync(stored(name), 'utf8'));
const EXPORTS = ['campaign.json', 'vault.zip'];

test.each(EXPORTS)('%s of format 1 imports with every row and picture', async (name) => {
  const { tables, pictures } = read('campaign.json');
  const { load, call, withDatabase, store } = transferring();
  const declared = store().tables;
  const { warnings } = await load(stored(name));
  expect(warnings.filter((warning) => !/takes these settings|Also added/.test(warning))).toEqual([
    'Links that lead nowhere keep their words: Nobody.',
  ]);
  for (const [table, rows] of Object.entries<object[]>(tables)) {
    const found = withDatabase((database) => database.prepare(`SELECT * FROM ${table}`).all());
    expect(found).toHaveLength(rows.length);
    expect(found.map((row) => nested(declared.get(table), row))).toEqual(
      expect.arrayContaining(rows.map((row) => expect.objectContaining(row))),
    );
  }
  expect(mapValues(pictures, (_, hash) => call('picture.get', { hash }).base64)).toEqual(pictures);
  expect(call('campaign.check', {})).toEqual(SOUND);
  expect(call('players.entry', { id: 4 }).body.markdown).toMatch(
    /^Of \[\[#2\|the guild\]\]\. +Seeks \(unknown\)\.\s+Tall\.$/,
  );
});

test.each(EXPORTS)('%s of format 1 changes nothing in the campaign that it holds', async (name) => {
  const { load, look } = transferring();
  await load(stored('campaign.json'));
  expect(await look(stored(name), { existing: 'update' })).toMatchObject({
    known: 10,
    changes: false,
  });
});

test.each(['pack.json', 'players.json'])(
  '%s of format 1 imports with every entry',
  async (name) => {
    const { tables } = read(name);
    const { load, call, store } = transferring();
    await load(stored(name));
    for (const table of ['entries', 'bodies', 'fields', 'sheets'])
      expect(store().count(table)).toBe(tables[table]?.length ?? 0);
    expect(new Set(store().values('SELECT name FROM entries'))).toEqual(
      new Set(tables.entries.map((entry) => entry.name)),
    );
    expect(call('campaign.check', {})).toEqual(SOUND);
  },
);

test('a roster file of format 1 imports with every cell', async () => {
  const { load, roster } = transferring();
  await load(stored('roster.csv'));
  const rowsOf = (text) => parse(text, { bom: true, columns: true });
  const written = rowsOf(readFileSync(stored('roster.csv')));
  expect(rowsOf(await roster())).toMatchObject(written.map((row) => omit(row, ['Arbiter key'])));
});

test('a house-rules file of format 1 loads whole', () => {
  const { call } = transferring();
  const set = read('house-rules.json');
  expect(call('chart.import', set)).toEqual({ rows: 4, skipped: [] });
  expect(call('chart.export', {}).charts).toEqual(set.charts);
});
