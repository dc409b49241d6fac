import { expect, test } from 'vitest';
import { SOUND } from '#electron/testing.ts';
import { testWorld } from '#electron/features/world/testing.ts';

test('the indexes stay true whether a write changes transient state, lasting state or both', () => {
  const { person, change, call, days, sheet } = testWorld();
  const id = person('Hurt');
  const life = () =>
    call('table.page', { query: { list: 'roster' }, columns: ['sicarius.LIF'] }).rows[0].cells;
  const before = life();
  for (const patch of [{ lost: { LIF: 30 } }, { lost: { LIF: 40 }, stats: { MI: 130 } }]) {
    change(id, patch);
    expect(call('campaign.check', {})).toEqual(SOUND);
  }
  expect(life()).not.toEqual(before);
  days(1);
  expect(sheet(id).lost.LIF).toBe(34);
  call('system.removeSheet', { id, system: 'sicarius' });
  for (let step = 0; step < 4; step++) {
    expect(call('campaign.check', {})).toEqual(SOUND);
    call('history.undo', {});
  }
  expect(life()).toEqual(before);
});
