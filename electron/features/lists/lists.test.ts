import { orderBy } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { YEAR } from '#shared/rules/calendar/units.ts';
import { testCampaign } from '#electron/testing.ts';

function crowd() {
  const campaign = testCampaign();
  const { now } = campaign.call('campaign.get', {});
  // Made out of name order, so that sorting by id would show.
  const realms = Object.fromEntries(
    ['Zed', 'Émond', 'alba'].map((name) => [name, campaign.add('realm', name)]),
  );
  const people = Array.from({ length: 40 }, (_, index) => ({
    name: `Person ${String((index * 7) % 40).padStart(2, '0')}`,
    realm: ['Zed', 'Émond', 'alba', undefined][index % 4],
    MI: index % 5 === 0 ? undefined : (index * 13) % 17,
    age: index % 6 === 0 ? undefined : 20 + (index % 9),
    tags: [index % 2 === 0 && 'Even', index % 3 === 0 && 'third'].filter(Boolean),
  }));
  campaign.call('entry.create', {
    entries: people.map(({ name, realm, MI, age, tags }) => ({
      kind: 'npc',
      name,
      tags,
      placeId: realms[realm],
      details: age ? { bornAt: now - age * YEAR - (MI ?? 0) } : {},
      sheets: { sicarius: { stats: { MI } } },
    })),
  });
  return { ...campaign, realms, people };
}

test('any filter, order and page gives what sorting the whole list gives', async () => {
  const { call, realms, people } = crowd();
  const sortValues = {
    name: (person) => person.name,
    'sicarius.MI': (person) => person.MI,
    age: (person) => person.age,
    realm: (person) => ({ alba: 1, Émond: 2, Zed: 3 })[person.realm],
    tags: (person) => person.tags[0]?.toLowerCase(),
  };
  const filters = [
    [{ key: 'sicarius.MI', min: 4, max: 12 }, ({ MI }) => MI >= 4 && MI <= 12],
    [{ key: 'age', min: 22, max: 26 }, ({ age }) => age >= 22 && age <= 26],
    [{ key: 'age', max: 27 }, ({ age }) => age <= 27],
    [{ key: 'tags', anyOf: ['even', 'THIRD'] }, ({ tags }) => tags.length > 0],
    [
      { key: 'realm', anyOf: [realms.Zed, realms.alba] },
      ({ realm }) => realm === 'Zed' || realm === 'alba',
    ],
  ];
  await fc.assert(
    fc.property(
      fc.subarray(filters),
      fc.constantFrom(...Object.keys(sortValues)),
      fc.boolean(),
      fc.integer({ min: 1, max: 15 }),
      (chosen, key, descending, limit) => {
        const query = {
          list: 'roster',
          filters: chosen.map(([filter]) => filter),
          sort: { key, descending },
        };
        const passing = people.filter((person) => chosen.every(([, passes]) => passes(person)));
        const pages = Array.from({ length: Math.ceil(41 / limit) }, (_, page) =>
          call('table.page', { query, offset: page * limit, limit }),
        );
        const listed = pages.flatMap(({ rows }) =>
          rows.map(({ name }) => people.find((person) => person.name === name)),
        );

        expect(pages[0].total).toBe(passing.length);
        expect(new Set(listed)).toEqual(new Set(passing));
        const values = passing.map((person) => ({ value: sortValues[key](person) }));
        const filled = orderBy(
          values.filter(({ value }) => value !== undefined),
          ['value'],
          [descending ? 'desc' : 'asc'],
        );
        // Blanks come last in either direction.
        expect(listed.map(sortValues[key])).toEqual(values.map((_, index) => filled[index]?.value));
      },
    ),
    { seed: 11, numRuns: 150 },
  );
});

test('choices keep their typed spelling, and free fields sort as numbers where they are', () => {
  const { call, add } = crowd();
  expect(call('table.choices', { list: 'roster', key: 'tags' })).toEqual([
    { value: 'Even', label: 'Even', count: 20 },
    { value: 'third', label: 'third', count: 14 },
  ]);
  for (const value of ['40.00', '6,25', '12'])
    add('item', value, { fields: [{ name: 'Price', value }] });
  const { rows } = call('table.page', { query: { list: 'items', sort: { key: 'field.Price' } } });
  expect(rows.map(({ name }) => name)).toEqual(['6,25', '12', '40.00']);
});

test('a chart edit reaches the table, and undo takes it out again', () => {
  const { call, add } = testCampaign();
  add('npc', 'Oswin', { sheets: { sicarius: { stats: { AG: 55 } } } });
  const rate = () =>
    call('table.page', { query: { list: 'roster' }, columns: ['sicarius.MR'] }).rows[0].cells[
      'sicarius.MR'
    ];
  call('chart.set', { chart: 'sicarius.species', row: 'Human', column: 'Stride', value: 20 });
  expect(rate()).toBe(1050);
  call('history.undo', {});
  expect(rate()).toBe(525);
});

test('names sort with their numbers as numbers, for the game master and for players', () => {
  const { add, call } = testCampaign();
  const names = ['Ada', 'Éowyr', 'Session 2', 'session 03', 'Session 10', 'Session 10b', 'Zed'];
  const placeId = add('place', 'Zz', { visibility: 'players' });
  for (const name of names.toReversed()) add('npc', name, { placeId, visibility: 'players' });
  const lists = [
    call('table.page', { query: { list: 'roster' } }).rows,
    call('players.search', { text: '' }).entries.slice(0, -1),
    call('players.entry', { id: placeId }).contents,
  ];
  for (const list of lists) expect(list.map(({ name }) => name)).toEqual(names);
});

test('a filter is offered unasked only once some entry has a value for it', () => {
  const { add, call } = testCampaign();
  const offered = () =>
    call('table.columns', { list: 'notes' })
      .filter(({ quickFilter }) => quickFilter)
      .map(({ key }) => key);
  const id = add('note', 'Rumours');
  expect(offered()).toEqual([]);
  call('entry.tag', { ids: [id], add: ['inn'] });
  expect(offered()).toEqual(['tags']);
});

test('the newest entries come first, without those in the trash', () => {
  const { add, call } = testCampaign();
  const ids = ['Ash', 'Birch', 'Cedar', 'Elm'].map((name) => add('note', name));
  call('trash.add', { ids: [ids[2]] });
  expect(call('recent.created', {}).map(({ name }) => name)).toEqual(['Elm', 'Birch', 'Ash']);
});

test('a column shows once it has a value, unless it is filled in from its cells', () => {
  const { call, add } = testCampaign();
  const shown = () =>
    call('table.columns', { list: 'roster' }).flatMap(({ key, standard }) => (standard ? key : []));
  expect(shown()).toEqual(['realm', 'tags']);
  add('npc', 'Ann', { details: { bornAt: 0 } });
  expect(shown()).toContain('age');
});
