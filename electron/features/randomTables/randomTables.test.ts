import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillSample } from '#electron/sample/fill.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';

function tables() {
  const campaign = testCampaign();
  const { add, call } = campaign;
  const paste = (id, list, more = {}) => call('rolls.paste', { id, list, ...more });
  return {
    ...campaign,
    paste,
    table(name, list) {
      const id = add('table', name);
      paste(id, list);
      return id;
    },
    read: (id) => call('rolls.get', { id }),
    odds: (id) => call('rolls.get', { id }).rows.map((row) => Number(row.probability.toFixed(9))),
    roll: (id, total?) => call('rolls.roll', { id, total, seed: 1 })[0],
  };
}

test('ranges win over weights, in the odds and in the rolls', () => {
  const { call, table, odds } = tables();
  const id = table('Cellar', '1d20\tResult\tWeight\n1-19\trats\t1\n20\tdragon\t1');
  expect(odds(id)).toEqual([0.95, 0.05]);
  const rolls = Array.from({ length: 100 }, (_, seed) =>
    call('rolls.roll', { id, seed, times: 20 }),
  );
  const dragons = rolls.flat().filter(({ text }) => text === 'dragon');
  expect(Math.abs(dragons.length - 100)).toBeLessThan(30);
});

test('2d6 is not flat, and gaps, overlaps and rows out of reach are named', () => {
  const { table, read, odds, roll } = tables();
  const id = table('Weather', '2d6\n2-4 fog\n4-6 rain\n8-12 sun\n13+ frogs');
  expect(odds(id).map((odd) => Math.round(odd * 36))).toEqual([6, 9, 15, 0]);
  expect(read(id).warnings).toEqual([
    'No row covers 7, so 16.67% of rolls give nothing.',
    'More than one row covers 4; the first of them wins.',
    '2d6 never rolls 13+.',
  ]);
  expect(roll(id, 4).text).toBe('fog');
  expect(() => roll(id, 7)).toThrow('The roll was 7, and no row of Weather covers it.');
});

test('switching between ranges and weights keeps the odds', async () => {
  const { call, table, paste, read, odds } = tables();
  const id = table('Weather', '2 fog\n3-6 rain\n7 wind\n8-12 sun');
  call('rolls.convert', { id, to: 'weights' });
  expect(read(id).rows.map(({ weight }) => weight)).toEqual([1, 14, 6, 15]);
  const weights = fc.array(fc.nat(50), { maxLength: 8 });
  await fc.assert(
    fc.property(weights, (some) => {
      paste(id, [1, ...some].map((weight) => `${weight}x a`).join('\n'), { replace: true });
      const before = odds(id);
      for (const to of ['ranges', 'weights']) {
        call('rolls.convert', { id, to });
        expect(odds(id)).toEqual(before);
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('dice and other tables in a result are rolled, and a call survives a rename', () => {
  const { add, call, table, roll, restart } = tables();
  const vex = add('npc', 'Vex');
  add('note', 'Loot');
  const loot = table('Loot', '{(1d1 + 1) * 10} crowns');
  const id = table('Road', '3d1+1 thugs of [[Vex]] with [[loot]] and a `1d8` axe');
  call('entry.update', { id: loot, set: { name: 'Purses' } });
  restart();
  const { text, steps } = roll(id);
  expect(text).toBe(`4 thugs of [[#${vex}]] with 20 crowns and a \`1d8\` axe`);
  expect(steps.map((step) => [step.depth, step.table, step.working])).toEqual([
    [0, 'Road', '[1]'],
    [1, null, '[1, 1, 1] + 1'],
    [1, 'Purses', '[1]'],
    [2, null, '([1] + 1) * 10'],
  ]);
  call('trash.add', { ids: [loot] });
  expect(() => roll(id)).toThrow('Road calls Purses, which is in the trash.');
});

test('a table that calls itself is warned of and stopped, but two calls are no loop', () => {
  const { table, paste, read, roll } = tables();
  const egg = table('Egg', 'yolk');
  const hen = table('Hen', '[[Egg]] [[Egg]]');
  expect([roll(hen).text, read(hen).warnings]).toEqual(['yolk yolk', []]);
  paste(egg, '[[Hen]]', { replace: true });
  expect(read(hen).warnings[0]).toContain('Hen calls itself (Hen → Egg → Hen)');
  expect(() => roll(egg)).toThrow('Egg calls itself (Egg → Hen → Egg), so the roll was stopped.');
});

test('tables that fan out or nest without end are stopped', () => {
  const { table, roll } = tables();
  const nested = (depth, copies) =>
    Array.from({ length: depth }).reduce<number>(
      (inner, _, level) => table(`T${level}`, `[[#${inner}]]`.repeat(copies)),
      table('Leaf', 'x'),
    );
  expect(() => roll(nested(10, 10))).toThrow('needs more than 500 rolls');
  expect(() => roll(nested(20, 1))).toThrow('at most 20 deep');
});

test('added rows take the next numbers, and a single die grows with them', () => {
  const { call, table, paste, read } = tables();
  const id = table('Names', '1. Ash\n2. Elm');
  paste(id, 'Oak (x2)');
  call('rolls.addRow', { tableId: id, text: '1d1! yews' });
  expect(read(id)).toMatchObject({
    formula: '1d5',
    rows: [{}, {}, { range: [3, 4] }, { range: [5, 5] }],
    warnings: ['Row 4: 1d1! explodes on every face, so it would never stop.'],
  });
});

test('bad input changes nothing, and every edit is undone', () => {
  const { add, call, table, paste, read, snapshot } = tables();
  const id = table('Names', 'Ash\nElm');
  const note = add('note', 'Plans');
  const row = read(id).rows[0].id;
  const before = snapshot();
  const dice = (formula) => call('rolls.update', { id, set: { formula } });
  const edit = (set, base?) => call('rolls.updateRow', { id: row, set, base });
  expect(() => dice('2d')).toThrow('is not a dice formula');
  expect(() => dice('900d900')).toThrow('too many ways');
  expect(() => edit({ range: [5, 2] })).toThrow('from its lower number');
  expect(() => edit({ text: 'Oak' }, { text: 'Fir' })).toThrow('changed somewhere else');
  expect(() => paste(id, '1-2 a\n3 b')).toThrow('goes by weights');
  expect(() => paste(id, 'a\n'.repeat(1999))).toThrow('at most 2,000 rows');
  expect(() => paste(note, 'a')).toThrow('Plans is not a random table.');
  expect(snapshot()).toEqual(before);

  edit({ weight: 4 });
  call('rolls.convert', { id, to: 'ranges' });
  call('rolls.removeRow', { id: row });
  paste(id, '2-7 a\n8-12 b', { replace: true });
  for (let step = 0; step < 4; step += 1) call('history.undo', {});
  expect(snapshot()).toEqual(before);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test("the sample's tables cover every roll, and their calls and links are all resolved", () => {
  const { call } = testCampaign(fillSample);
  const ids = call('table.ids', { query: { list: 'tables' } });
  expect(ids).toHaveLength(3);
  for (const id of ids) {
    const { warnings, rows } = call('rolls.get', { id });
    expect(warnings).toEqual([]);
    expect(rows.map(({ text }) => text).join()).not.toMatch(/\[\[[^#]/);
  }
});

test('a d66 is two dice, whether it is pasted or typed', () => {
  const { call, table, read, odds } = tables();
  const id = table('Omens', 'd66 Omen\n11-16 crows\n21-66 nothing');
  expect([odds(id).map((odd) => Math.round(odd * 36)), read(id).warnings]).toEqual([[6, 30], []]);
  call('rolls.update', { id, set: { formula: '1d66' } });
  expect(read(id).formula).toBe('1d6*10+1d6');
});

test('a real 00 is a hundred, unless the table starts at zero', () => {
  const { table, roll } = tables();
  expect(roll(table('Percent', '01-99 low\n00 top'), 0).text).toBe('top');
  expect(roll(table('Weighed', '99x low\n1x top'), 0).text).toBe('top');
  expect(roll(table('From zero', 'd100\n00-49 low\n50-99 top'), 0).text).toBe('low');
});

test('a formula is taken as long as its odds can be counted quickly', () => {
  const { call, table } = tables();
  const id = table('Any', '1+ anything');
  const rollOn = (formula) => () => call('rolls.update', { id, set: { formula } });
  for (const formula of ['100d6', '1d10000', '3d1000']) expect(rollOn(formula)).not.toThrow();
  for (const formula of ['20d1000', '1d1000000']) expect(rollOn(formula)).toThrow('too many ways');
});
