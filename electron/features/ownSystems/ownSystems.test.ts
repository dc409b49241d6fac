import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { STARTERS } from '#shared/ownSystems/starters/index.ts';
import { systemOf } from '#shared/ownSystems/testing.ts';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { scratchFolder, SOUND, testCampaign } from '#electron/testing.ts';

function campaignOf(definition) {
  const campaign = testCampaign();
  const { call, add } = campaign;
  const system = definition.id;
  const save = (edited) => call('ownSystem.save', { definition: edited });
  save(definition);
  return {
    ...campaign,
    save,
    make: (kind, name, values = {}, more = {}) =>
      add(kind, name, { sheets: { [system]: { values } }, ...more }),
    patch: (id, patch) => call('sheet.update', { ids: [id], system, patch }),
    figure: (id, key) => call('sheet.figures', { id, system })[key]?.value,
    /** The names and cells of the roster, sorted by a column. */
    roster(name) {
      const key = `${system}.${name}`;
      const { rows } = call('table.page', {
        query: { list: 'roster', sort: { key } },
        columns: [key],
      });
      return rows.map((row) => [row.name, row.cells[key]]);
    },
    odds: (deed, actorId, given) =>
      Object.fromEntries(
        call('deed.plan', { deed, actorId, given }).figures.map((one) => [
          one.label,
          one.probability ?? one.value,
        ]),
      ),
  };
}

const sheetFor = (subject, fields, more = {}) => ({
  ...systemOf(fields).sheets[0],
  id: subject,
  for: [subject],
  ...more,
});

test('a system belongs to its campaign alone, and outlives a restart', () => {
  const [one, other] = [campaignOf(systemOf({ a: 1 })), testCampaign()];
  expect(other.call('system.list', {})).toEqual(['sicarius']);
  one.restart();
  expect(one.call('system.list', {})).toEqual(['sicarius', 'tide']);
});

test('lists show and sort a link by its entry’s name, and sort a list by its first row', () => {
  const skills = { type: 'list', columns: [{ id: 'name', label: 'Name', type: 'text' }] };
  const { make, add, patch, call, roster } = campaignOf(
    systemOf({ foe: { type: 'link' }, skills }),
  );
  const [zed, mab, gone] = ['Zed', 'Mab', 'Gone'].map((name) => add('faction', name));
  const [ash] = [
    ['Ash', zed],
    ['Bo', mab],
    ['Cy', gone],
  ].map(([name, entry]) => make('npc', name, { foe: { entry } }));
  patch(ash, { lists: { skills: { a: { name: 'Hide' }, b: { name: 'Swim' } } } });
  call('trash.add', { ids: [gone] });
  call('trash.empty', {});
  const key = 'tide.foe';
  const { names } = call('table.page', { query: { list: 'roster' }, columns: [key] });
  expect(names).toMatchObject({ [zed]: 'Zed', [mab]: 'Mab' });
  const choices = call('table.choices', { list: 'roster', key }).map(({ label }) => label);
  expect(choices).toEqual(['a deleted entry', 'Mab', 'Zed']);
  expect(roster('foe').map(([name]) => name)).toEqual(['Cy', 'Bo', 'Ash']);
  expect(roster('skills').map(([name]) => name)).toEqual(['Ash', 'Bo', 'Cy']);
  const [{ markdown }] = call('query.run', {
    queries: [{ language: 'inline', source: 'this.sheet.foe.file.name', entryId: ash }],
  });
  expect(markdown).toBe('Zed');
});

describe('an edit of a system', () => {
  test('sorts the roster anew, and can be undone', () => {
    const { make, roster, save, call } = campaignOf(systemOf({ a: 1, b: 'a * 2' }));
    make('npc', 'Ash', { a: 5 });
    make('npc', 'Bo', { a: 3 });
    save(systemOf({ a: 1, b: '-a' }));
    expect(roster('b')).toEqual([
      ['Ash', -5],
      ['Bo', -3],
    ]);
    call('history.undo', {});
    expect(roster('b')).toEqual([
      ['Bo', 6],
      ['Ash', 10],
    ]);
    expect(call('campaign.check', {})).toEqual(SOUND);
  });

  test('loses nothing to a removal, another type or a narrower range', () => {
    const first = systemOf({ a: 1, motto: { type: 'text' } });
    const { make, save, get, call, patch, figure } = campaignOf(first);
    const id = make('npc', 'Ash', { a: 50, motto: 'Zephyrs' });
    const [sheet, found] = [get(id).sheets.tide, () => call('search', { text: 'zephyrs' }).length];
    save(systemOf({ a: { type: 'number', max: 9 }, motto: 0 }));
    expect([figure(id, 'a'), found()]).toEqual([50, 0]);
    expect(call('audit.list', {}).checks).toContainEqual(
      expect.objectContaining({ name: 'Values that do not fit their field' }),
    );
    expect(() => patch(id, { values: { a: 10 } })).toThrow('A must be a whole number');
    save(systemOf({}));
    call('ownSystem.remove', { id: 'tide' });
    expect(call('campaign.check', {})).toEqual(SOUND);
    save(first);
    expect([get(id).sheets.tide, found()]).toEqual([sheet, 1]);
  });

  test('that renames a field is followed by saved views and typed dice', () => {
    const { make, call, roster } = campaignOf(systemOf({ a: 1, b: 'a + 1' }));
    const id = make('npc', 'Ash', { a: 5 });
    const layout = (key) => ({ query: { list: 'roster', sort: { key } }, columns: [key] });
    call('view.save', { name: 'Mine', layout: layout('tide.a') });
    call('ownSystem.rename', { id: 'tide', sheet: 'hero', field: 'a', name: 'vigour' });
    expect([roster('vigour'), roster('b')]).toEqual([[['Ash', 5]], [['Ash', 6]]]);
    expect(call('view.list', {})[0].layout).toEqual(layout('tide.vigour'));
    expect(call('dice.roll', { formula: '@a + @vigour', ids: [id] }).results[0].total).toBe(10);
  });
});

describe('values that read other entries', () => {
  const sheets = [
    sheetFor(
      'item',
      { worn: { type: 'flag', initial: true }, guard: 0, own: 1, mass: 'own + sum(held.mass)' },
      { inUse: 'worn', whileHeld: [{ field: 'ac', by: 'guard' }] },
    ),
    sheetFor('realm', { tide: 0 }),
  ];
  const system = systemOf(
    { ac: '10', load: 'sum(held.mass)', mana: 'realm.level + realm.tide' },
    {},
    { sheets },
  );

  test('follow the items that are held and in use', () => {
    const { make, roster, patch, call } = campaignOf(system);
    const [ash, bo] = [make('npc', 'Ash'), make('npc', 'Bo')];
    const shield = make('item', 'Shield', { guard: 2 }, { placeId: ash });
    const gem = make('item', 'Gem', {}, { placeId: shield });
    expect(roster('ac')).toEqual([
      ['Bo', 10],
      ['Ash', 12],
    ]);
    patch(gem, { values: { own: 7 } });
    call('entry.move', { ids: [shield], placeId: bo });
    expect(roster('load')).toEqual([
      ['Ash', 0],
      ['Bo', 8],
    ]);
    patch(shield, { values: { worn: false } });
    expect(roster('ac').map(([, ac]) => ac)).toEqual([10, 10]);
    expect(call('campaign.check', {})).toEqual(SOUND);
  });

  test('follow the realm, and its level as time passes', () => {
    const { make, roster, patch, call } = campaignOf(system);
    const realm = make(
      'realm',
      'Vael',
      {},
      { level: 2, details: { drift: { toward: 3, days: 1 } } },
    );
    make('npc', 'Ash', {}, { placeId: realm });
    patch(realm, { values: { tide: 10 } });
    expect(roster('mana')).toEqual([['Ash', 12]]);
    call('clock.advance', { seconds: 2 * DAY });
    expect(roster('mana')).toEqual([['Ash', 13]]);
    expect(JSON.stringify(call('realm.whatIf', { id: realm, level: -5, list: 'roster' }))).toMatch(
      /"value":13.*"value":5/,
    );
    expect(call('campaign.check', {})).toEqual(SOUND);
  });

  test('tell players nothing of hidden items, realms, links or secret sections', () => {
    const definition = structuredClone(system);
    definition.sheets[0].sections.push({
      ...systemOf({ doom: 0 }).sheets[0].sections[0],
      secret: true,
    });
    definition.sheets[0].sections[0].fields.push(
      { id: 'motto', label: 'Motto', type: 'text' },
      { id: 'foe', label: 'Foe', type: 'link' },
    );
    const { make, call } = campaignOf(definition);
    const realm = make('realm', 'MARKER', { tide: 7771 });
    const values = { doom: 7772, motto: 'Onward %%MARKER%%', foe: { entry: realm } };
    const body = '`= this.sheet`';
    const id = make('pc', 'Ash', values, { placeId: realm, visibility: 'players', body });
    make('item', 'MARKER', { guard: 7763 }, { placeId: id });
    const seen = JSON.stringify([
      call('players.entry', { id }),
      call('players.document', { document: 'sheets', ids: [id] }),
    ]);
    expect(seen).toMatch('Onward');
    expect(seen).toMatch('ac: 10');
    expect(seen).not.toMatch(/MARKER|777\d/);
  });

  test('tell players nothing of the realm around a hidden place', () => {
    const { make, add, call } = campaignOf(systemOf({ pull: 'realm.level' }));
    const realm = add('realm', 'Vale', { level: 37, visibility: 'players' });
    call('print.revealNumbers', { id: realm, visibility: 'players' });
    const placeId = add('place', 'Cell', { placeId: realm });
    const id = make(
      'pc',
      'Ash',
      {},
      { placeId, visibility: 'players', body: '`= this.sheet.pull`' },
    );
    const seen = () => call('players.entry', { id }).body.markdown;
    expect(seen()).toBe('0');
    call('entry.reveal', { ids: [placeId], visibility: 'players' });
    expect(seen()).toBe('37');
  });
});

describe('a roll', () => {
  test('has exact odds, and books its damage', () => {
    const { make, patch, odds, performWith, figure } = campaignOf(STARTERS.d20);
    const [ash, bo] = [make('npc', 'Ash', { str: 16 }), make('npc', 'Bo', { dex: 14, hitDice: 8 })];
    patch(ash, { lists: { attacks: { axe: { name: 'Axe', damage: '1d12' } } } });
    const [deed, given] = ['d20.creature.attack', { row: 'axe', target: [bo] }];
    expect(odds(deed, ash, given)['Any success']).toBeCloseTo(0.7, 12);
    expect(odds(deed, ash, { ...given, edge: 'With advantage' })['Critical hit']).toBeCloseTo(
      39 / 400,
      12,
    );
    performWith(deed, ash, given, [20, 5, 6]);
    expect(figure(bo, 'hp')).toBe(36 - 14);
  });

  test('of a pool counts successes and pays its cost, which a rest brings back', () => {
    const { make, odds, performWith, figure } = campaignOf(STARTERS.pool);
    const ash = make('npc', 'Ash');
    expect(odds('pool.person.attribute', ash, {}).Failure).toBeCloseTo(0.49, 9);
    performWith('pool.person.attribute', ash, { effort: true }, [1, 2, 3, 4, 8]);
    expect(figure(ash, 'resolve')).toBe(3);
    performWith('pool.person.rest.sleep', ash);
    expect(figure(ash, 'resolve')).toBe(4);
  });
});

test('a condition shows in the stat block with what it changes, until it is ended', () => {
  const { make, performWith, figure, call } = campaignOf(STARTERS.d20);
  const id = make('npc', 'Ash');
  performWith('d20.creature.condition.begin', id, { condition: 'exhausted', level: 2 });
  expect(figure(id, 'conSave')).toBe(-4);
  expect(call('statBlock.list', { id })[0].sections).toContainEqual({
    title: 'Conditions',
    chips: [{ text: 'Exhausted 2' }],
  });
  performWith('d20.creature.condition.end', id);
  expect(figure(id, 'conSave')).toBe(0);
});

test('the clock ends conditions and refills pools, in long steps as in short ones', () => {
  const after = (steps: number[]) => {
    const { make, performWith, patch, figure, call } = campaignOf(STARTERS.percentile);
    const ash = make('npc', 'Ash');
    patch(ash, { spent: { hp: 9 } });
    performWith('percentile.person.fright', ash, {}, [80]);
    for (const seconds of steps) call('clock.advance', { seconds });
    return ['hp', 'nerve', 'hindrance'].map((key) => figure(ash, key));
  };
  expect(after([29 * 60])).toEqual([1, 9, 20]);
  expect(after([7 * DAY])).toEqual([8, 10, 0]);
  expect(after([HOUR / 2, 3 * DAY, 4 * DAY - HOUR / 2])).toEqual([8, 10, 0]);
});

test('a kind of the user’s own gets the sheet that names it', () => {
  const sheets = [
    sheetFor('custom', { a: 1 }),
    sheetFor('custom', { keel: 4 }, { id: 'ship', ownKinds: ['Ship'] }),
  ];
  const { call, make, figure } = campaignOf(systemOf({}, {}, { sheets }));
  const kindId = call('template.add', { name: 'Ship', kind: 'custom' });
  expect(figure(make('custom', 'Gull', {}, { details: { kindId } }), 'keel')).toBe(4);
});

describe('another campaign', () => {
  const system = systemOf({ a: 1, b: 'a * 2', foe: { type: 'link' } });

  test('loads the file, and replaces its own only when asked', () => {
    const text = campaignOf(system).call('ownSystem.export', { id: 'tide' });
    const { call } = campaignOf(systemOf({}));
    expect(() => call('ownSystem.load', { text })).toThrow('here already');
    call('ownSystem.load', { text, replace: true });
    expect(call('ownSystem.list', {})).toEqual([system]);
  });

  test.each(['json', 'markdown', 'csv'])('gets the sheets from a %s export', async (format) => {
    const { make, call } = campaignOf(system);
    make('npc', 'Ash', { a: 5, foe: { entry: make('npc', 'Bo') } });
    const out = join(scratchFolder(), format === 'markdown' ? 'vault' : `out.${format}`);
    await call('transfer.export', { format, out });
    const other = format === 'csv' ? campaignOf(system) : testCampaign();
    other.add('note', 'First');
    await other.call('transfer.import', { source: out });
    const [ash, bo] = ['Ash', 'Bo'].map((text) => other.call('search', { text })[0].id);
    expect(other.call('sheet.figures', { id: ash, system: 'tide' }).b.value).toBe(10);
    expect(other.get(ash).sheets.tide.values.foe?.entry).toBe(format === 'csv' ? undefined : bo);
    expect(other.call('campaign.check', {})).toEqual(SOUND);
  });
});

test('a system never gets an id that every object has already', () => {
  const { call } = testCampaign();
  call('ownSystem.start', { from: 'd20', name: 'Constructor' });
  expect(call('ownSystem.list', {}).map(({ id }) => id)).toEqual(['constructor-2']);
  const definition = { ...STARTERS.d20, id: 'constructor' };
  expect(() => call('ownSystem.save', { definition })).toThrow('That id is reserved');
});

describe('a slow rite with a blessing', () => {
  const effects = [{ type: 'begin', condition: 'blessed', seconds: '600 * share' }];
  const share = { id: 'share', label: 'Share', type: 'number', fractional: true, initial: 1 };
  const system = systemOf(
    { luck: 0, share: 1 },
    {
      conditions: [{ id: 'blessed', label: 'Blessed', changes: [{ field: 'luck', by: '1' }] }],
      rolls: [
        {
          id: 'rite',
          label: 'Rite',
          seconds: '3600',
          asks: [share],
          outcomes: [{ label: 'Done', effects }],
        },
      ],
      rests: [{ id: 'vigil', label: 'Vigil', seconds: '3600', effects }],
    },
  );

  test.each([
    ['rite', {}, 600],
    ['rite', { share: 0.5 }, 300],
    ['rest.vigil', {}, 600],
  ])('lasts from the end of %s, asked %j', (deed, given, lasts) => {
    const { make, performWith, figure, call } = campaignOf(system);
    const id = make('npc', 'Ash');
    performWith(`tide.hero.${deed}`, id, given);
    const after = (seconds: number) => {
      call('clock.advance', { seconds });
      return figure(id, 'luck');
    };
    expect([after(lasts - 1), after(1)]).toEqual([1, 0]);
  });
});

test('a row’s numbers uncover no secret that its description starts with, and nor do its uses', () => {
  const { make, patch, call } = campaignOf(STARTERS.d20);
  const id = make('pc', 'Ash', {}, { visibility: 'players' });
  const texts = ['```gm\nMARKER\n```', '[^a]: MARKER', '---\nplan: MARKER\n---'];
  const traits = texts.map((text, at) => [`row${at}`, { name: 'Knack', uses: 2, text }]);
  patch(id, { lists: { traits: Object.fromEntries(traits) }, used: { 'roll.traits.row0': 1 } });
  const seen = JSON.stringify(call('players.entry', { id }));
  expect(seen).toContain('Knack');
  expect(seen).not.toMatch(/MARKER|Uses of/);
});
