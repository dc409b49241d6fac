import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { systemOf } from '#shared/ownSystems/testing.ts';
import { transferring } from '../testing.ts';

test('a roster shows what formulas give, and does not read it back as an override', async () => {
  const definition = systemOf({
    grit: 2,
    swim: 'grit * 111',
    air: { type: 'pool', maximum: 'grit * 222' },
  });
  const [here, there] = [transferring(), transferring()];
  for (const { call } of [here, there]) call('ownSystem.save', { definition });
  here.add('npc', 'Ash', { sheets: { tide: { values: { grit: 3 }, spent: { air: 1 } } } });
  const file = await here.save('csv');
  expect(readFileSync(file, 'utf8')).toMatch(/Tide: SWIM worked out[^]*,3,333,,665,666,1,/);

  await there.load(file);
  const [{ id }] = there.call('search', { text: 'Ash' });
  expect(there.call('entry.get', { id }).sheets.tide).toMatchObject({ values: { grit: 3 } });
  expect(there.call('entry.get', { id }).sheets.tide.overrides).toEqual({});

  writeFileSync(file, readFileSync(file, 'utf8').replace(',333,', ',400,'));
  expect(await here.load(file, { existing: 'update' })).toMatchObject({
    updated: 0,
    warnings: expect.arrayContaining([
      expect.stringMatching(/formulas give them.*Ash \(Tide: SWIM worked out\)/),
    ]),
  });
});
