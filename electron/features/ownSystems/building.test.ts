import { describe, expect, test } from 'vitest';
import { systemOf } from '#shared/ownSystems/testing.ts';
import { testCampaign } from '#electron/testing.ts';

function building() {
  const campaign = testCampaign();
  const { call } = campaign;
  call('ownSystem.save', {
    definition: systemOf({
      grit: 2,
      LIF: 1,
      swim: 'grit + 1',
      air: { type: 'pool', maximum: 'grit' },
    }),
  });
  return {
    ...campaign,
    edit: (...steps) => call('ownSystem.edit', { id: 'tide', steps }),
    rename: (field, name) => call('ownSystem.rename', { id: 'tide', sheet: 'hero', field, name }),
    fields: () => call('ownSystem.list', {})[0].sheets[0].sections[0].fields,
  };
}
const FIELDS = ['sheets', 'hero', 'sections', 0, 'fields'];

describe('an edit of a part of a system', () => {
  test('finds its field after a move, and leaves other edits alone', () => {
    const { edit, fields } = building();
    edit({ do: 'move', at: [...FIELDS, 'swim'], by: -1 }, { do: 'remove', at: [...FIELDS, 'air'] });
    edit({
      do: 'set',
      at: [...FIELDS, 'swim', 'formula'],
      value: '7',
      base: { value: 'grit + 1' },
    });
    expect(fields()).toMatchObject([{ id: 'grit' }, { id: 'swim', formula: '7' }, { id: 'LIF' }]);
  });

  test.each([
    [
      { do: 'set', at: [...FIELDS, 'swim', 'formula'], value: '7', base: { value: '1' } },
      /somewhere else/,
    ],
    [{ do: 'remove', at: [...FIELDS, 'gone'] }, /somewhere else/],
    [{ do: 'set', at: ['__proto__', 'name'], value: 'x' }, /somewhere else/],
    [{ do: 'add', at: ['name'], value: 'x' }, /somewhere else/],
    [{ do: 'set', at: [...FIELDS, 'swim', 'label'], value: '' }, /^A label/],
  ])('is refused with its cause: %j', (step, cause) => {
    const { edit, fields } = building();
    const before = fields();
    expect(() => edit(step)).toThrow(cause);
    expect(fields()).toEqual(before);
  });
});

test('a new system gets a free id from its name', () => {
  const { call } = testCampaign();
  const ids = ['Sicarius', '7th Séa!', '7th Séa!', '龍'].map((name) =>
    call('ownSystem.start', { name }),
  );
  expect(ids).toEqual(['sicarius-2', 'th-sea', 'th-sea-2', 'system']);
});

test('a rename follows into live lists, but not into prose or a name that another system has too', () => {
  const { add, call, rename } = building();
  const text = (grit, air, own) =>
    `sheet.grit \`= this.sheet.${grit} + this.sheet.LIF\`\n\n> \`\`\`dataview\n> TABLE sheet.tide.${own}, sheet["${grit}"], sheet.maximum.${air}, grit, sheet.gritty\n> \`\`\``;
  const id = add('note', 'Crew', { body: text('grit', 'air', 'LIF') });
  rename('grit', 'nerve');
  rename('air', 'breath');
  rename('LIF', 'life');
  expect(call('entry.get', { id }).body).toBe(text('nerve', 'breath', 'life'));
  call('history.undo', {});
  expect(call('entry.get', { id }).body).toBe(text('nerve', 'breath', 'LIF'));
});

test.each(['tide', 'anima'])(
  'a new entry gets the sheet of %s when that is the only game',
  (game) => {
    const { add, call } = building();
    const sheetsOfNew = (kind) => Object.keys(call('entry.get', { id: add(kind, 'Ash') }).sheets);
    expect(sheetsOfNew('npc')).toEqual(['sicarius']);
    for (const id of ['sicarius', 'tide', 'anima'])
      if (call('system.list', {}).includes(id) !== (id === game))
        call('system.switch', { id, on: id === game });
    expect([sheetsOfNew('npc'), sheetsOfNew('note')]).toEqual([[game], []]);
  },
);

test('a cell that is edited on the Charts screen is in the file, and the builder can change it again', () => {
  const { call, add, edit } = building();
  const charts = [{ id: 'depth', title: 'Depth', columns: ['Feet'], rows: [['Reef', 10]] }];
  call('ownSystem.save', {
    definition: systemOf({ dive: 'lookup("depth", "Reef")' }, {}, { charts }),
  });
  const id = add('npc', 'Ash', { sheets: { tide: {} } });
  const dive = () => call('sheet.figures', { id, system: 'tide' }).dive.value;
  call('chart.set', { chart: 'tide.depth', row: 'Reef', column: 'Feet', value: 25 });
  expect(JSON.parse(call('ownSystem.export', { id: 'tide' })).charts[0].rows).toEqual([
    ['Reef', 25],
  ]);
  edit({ do: 'set', at: ['charts', 'depth', 'rows', 0, 1], value: 40, base: { value: 25 } });
  expect(dive()).toBe(40);
  call('history.undo', {});
  expect(dive()).toBe(25);
});

test('realms have a level, even without Sicarius, once a formula reads it', () => {
  const { call, edit } = building();
  call('system.switch', { id: 'sicarius', on: false });
  expect(call('system.vocabulary', {}).level).toBeUndefined();
  edit({ do: 'set', at: [...FIELDS, 'swim', 'formula'], value: 'grit + realm.level' });
  expect(call('system.vocabulary', {}).level).toMatchObject({ system: 'tide' });
});
