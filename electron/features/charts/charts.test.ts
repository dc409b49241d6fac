import { attempt } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '#shared/refusal.ts';
import { Charts } from '#shared/rules/chart.ts';
import { readCell } from '#shared/rules/charts/cells.ts';
import { allCharts } from '#shared/rules/loadedSystems.ts';
import { speciesChart } from '#shared/rules/systems/sicarius/charts/characters.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';

const chart = speciesChart.id;

function withFenling() {
  const campaign = testCampaign();
  const { call, add } = campaign;
  const sicarius = { species: 'Fenling', stats: { AG: 50, DX: 50, RE: 50, IN: 50 } };
  const id = add('npc', 'Pip', { sheets: { sicarius } });
  const charts = () => {
    const { cells, rows } = call('chart.edits', {});
    return new Charts(cells, rows);
  };
  return {
    ...campaign,
    id,
    charts,
    sheet: () => campaign.get(id).sheets.sicarius,
    figure: (key) => call('sheet.figures', { id, system: 'sicarius' })[key].value,
    change: (patch) => call('sheet.update', { ids: [id], system: 'sicarius', patch }),
  };
}

test.each(allCharts())('every shipped cell of $id is one that a user could type', (shipped) => {
  const charts = new Charts();
  for (const [, cells] of shipped.rows) {
    expect(cells.map(({ value }) => value)).toEqual(
      shipped.columns.map((column, at) => readCell(charts, shipped, column, cells[at]?.value)),
    );
  }
  const shown = Object.values(shipped.parts ?? { all: shipped.columns }).flat();
  expect(new Set(shown)).toEqual(new Set(shipped.columns));
});

test('a copy starts with the edits of its model, has no book cells, and reaches the tables', () => {
  const { call, charts, change, figure, restart } = withFenling();
  call('chart.set', { chart, row: 'Human', column: 'Stride', value: 12 });
  const row = call('chart.addRow', { chart, copyOf: 'Human' });
  expect(row).toBe('Human 2');
  call('chart.set', { chart, row: 'Human', column: 'Stride', value: null });
  change({ species: row });
  expect(figure('MR')).toBe(600);
  call('chart.set', { chart, row, column: 'Stride', value: 20 });
  restart();
  expect(figure('MR')).toBe(1000);
  expect(charts().cell(speciesChart, row, 'MI').source).toBe('house');
  expect(charts().cell(speciesChart, 'Human', 'Stride')).toEqual({ value: 10, source: 'book' });
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('a rename rewrites the sheets, the old name still works, and undo takes all of it back', () => {
  const { call, charts, sheet, change, figure, snapshot } = withFenling();
  call('chart.set', { chart, row: 'Fenling', column: 'Stride', value: 4 });
  const before = snapshot();
  call('chart.renameRow', { chart, row: 'Fenling', name: 'Bog "folk"' });
  expect(sheet().species).toBe('Bog "folk"');
  expect(charts().rows(speciesChart)[2]).toBe('Bog "folk"');
  call('chart.renameRow', { chart, row: 'Bog "folk"', name: 'Reedkin' });
  expect([sheet().species, figure('MR')]).toEqual(['Reedkin', 200]);
  change({ species: 'Bog "folk"' });
  expect(figure('MR')).toBe(200);
  for (let step = 0; step < 3; step++) call('history.undo', {});
  expect(snapshot()).toEqual(before);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('a sheet keeps the numbers of a removed row, and still opens once the row is deleted', () => {
  const { call, charts, change, figure } = withFenling();
  const row = call('chart.addRow', { chart, name: 'Sprite', copyOf: 'Fenling' });
  change({ species: row });
  call('chart.removeRow', { chart, row });
  expect(charts().rows(speciesChart)).not.toContain(row);
  expect(figure('MR')).toBe(450);
  call('chart.deleteRow', { chart, row });
  expect(figure('MR')).toBe(500);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test("a skill of one's own takes its primary from the chart, and a rename keeps its levels", () => {
  const { call, change, figure, sheet } = withFenling();
  const skills = { chart: 'sicarius.skills', row: 'Ride' };
  change({ skills: { Ride: { bought: 20 } }, overrides: { 'chance.Ride': 5 } });
  call('chart.addRow', { chart: skills.chart, name: 'Ride' });
  call('chart.set', { ...skills, column: 'Primary', value: 'CON' });
  expect(figure('rank.Ride')).toBe(45);
  expect(call('campaign.check', {})).toEqual(SOUND);
  call('chart.renameRow', { ...skills, name: 'Horsemanship' });
  expect(sheet().skills).toEqual({ Horsemanship: { bought: 20 } });
  expect(figure('chance.Horsemanship')).toBe(5);
});

function houseRules(call) {
  call('chart.set', { chart, row: 'Human', column: 'MI dice', value: '4d100dl1/3' });
  call('chart.renameRow', { chart, row: 'Fenling', name: 'Reedkin' });
  call('chart.removeRow', { chart, row: 'Veilborn' });
  call('chart.addRow', {
    chart,
    name: 'Ogre',
    copyOf: 'Cairnfolk',
    cells: { 'Inborn skills': 'Club 30' },
  });
}

test("a reset brings back the shipped rows, and sets the user's own aside", () => {
  const { call, charts, sheet } = withFenling();
  houseRules(call);
  call('chart.reset', { chart });
  expect(charts().rows(speciesChart)).toEqual([...speciesChart.rows.keys()]);
  expect(sheet().species).toBe('Fenling');
  expect(call('chart.export', {}).charts).toMatchObject({
    [chart]: [{ name: 'Ogre', removed: true }],
  });
});

test('a set carries every kind of change to another campaign, however often it is loaded', () => {
  const [from, to] = [withFenling(), withFenling()];
  houseRules(from.call);
  const set = JSON.parse(JSON.stringify(from.call('chart.export', {})));
  for (let times = 0; times < 2; times++) {
    expect(to.call('chart.import', set)).toEqual({ rows: 4, skipped: [] });
    expect(to.call('chart.export', {})).toEqual(set);
  }
  expect(to.sheet().species).toBe('Reedkin');
  const later = {
    'other.chart': [],
    [chart]: [{ name: 'Elf' }, { name: 'Human', cells: { X: 1 } }],
  };
  expect(to.call('chart.import', { ...set, charts: later }).skipped).toEqual([
    'the chart other.chart',
    'the row Elf of "Species and creatures"',
    'the column X of "Species and creatures"',
  ]);
});

test('after any run of edits the indexes are sound, names are distinct, and undo restores all', async () => {
  const { call, add, dispatch, charts, snapshot } = withFenling();
  const names = ['Human', 'Fenling', 'Ogre', 'Troll', 'Imp'];
  for (const species of names) {
    add('npc', species, { sheets: { sicarius: { species, stats: { AG: 90, MI: 90 } } } });
  }
  const [before, first] = [snapshot(), call('campaign.get', {}).undo];
  const name = fc.constantFrom(...names);
  const command = (id, input) =>
    fc.tuple(fc.constant(id), fc.record({ chart: fc.constant(chart), ...input }));
  const commands = fc.oneof(
    command('chart.set', {
      row: name,
      column: fc.constantFrom('MI', 'Stride'),
      value: fc.integer({ min: 1, max: 99 }),
    }),
    command('chart.addRow', { name, copyOf: name }),
    command('chart.renameRow', { row: name, name }),
    command('chart.removeRow', { row: name, removed: fc.boolean() }),
    command('chart.deleteRow', { row: name }),
    command('chart.reset', {}),
  );
  await fc.assert(
    fc.property(fc.array(commands, { minLength: 8, maxLength: 20 }), (run) => {
      for (const [id, input] of run) {
        const [error] = attempt(() => dispatch(id, input));
        expect(error === null || error instanceof Refusal).toBe(true);
        expect(call('campaign.check', {})).toEqual(SOUND);
      }
      const rows = charts()
        .allRows(speciesChart)
        .map(({ row }) => row);
      expect(new Set(rows).size).toBe(rows.length);
      while (call('campaign.get', {}).undo !== first) call('history.undo', {});
      expect([snapshot(), call('campaign.check', {})]).toEqual([before, SOUND]);
    }),
    { seed: 4, numRuns: 15 },
  );
});

const human = { chart, row: 'Human' };
const setWith = (rows) => ({
  format: 'arbiter-house-rules',
  version: 1,
  charts: { [chart]: rows },
});

test.each([
  ['chart.set', { ...human, column: 'MI dice', value: '3d' }, '"3d" is not a dice formula'],
  ['chart.set', { ...human, column: 'MI dice', value: '1d6+@x' }, 'no value named @x'],
  ['chart.set', { ...human, column: 'Kind', value: 'Plant' }, 'the choices are People, Creature'],
  ['chart.set', { ...human, column: 'Inborn skills', value: 'Bite' }, 'needs a level'],
  ['chart.addRow', { chart, name: 'human' }, 'already has a row named Human'],
  ['chart.addRow', { chart, name: 'Fenling' }, 'the shipped name of Reedkin'],
  ['chart.addRow', { chart, name: 'Veilborn' }, 'a removed row named Veilborn'],
  ['chart.renameRow', { chart: 'sicarius.skills', row: 'Web', name: 'Weave' }, 'by that name'],
  ['chart.addRow', { chart, cells: { Wings: 2 } }, 'no column named "Wings"'],
  ['chart.deleteRow', human, 'can only be removed'],
  ['chart.import', { charts: {} }, 'not a file of Arbiter house rules'],
  ['chart.import', setWith([{ name: 'Elf', own: true, cells: { MI: 0 } }]), 'Elf: MI in'],
  [
    'chart.import',
    setWith([
      ...[...speciesChart.rows.keys()].map((name) => ({ name, removed: true })),
      { name: 'Ogre', own: true, removed: true },
    ]),
    'needs at least one row',
  ],
])('%s is refused with its cause, and changes nothing (%#)', (command, input, message) => {
  const { call, dispatch, snapshot } = withFenling();
  houseRules(call);
  const before = snapshot();
  expect(() => dispatch(command, input)).toThrow(message);
  expect(snapshot()).toEqual(before);
});
