import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { allSystems } from '#shared/rules/loadedSystems.ts';
import { testWorld } from '#electron/features/world/testing.ts';

/** One being on whom every system's clock is at work, with ends that fall between the days. */
function everythingAtOnce() {
  const world = testWorld();
  for (const { id } of allSystems()) world.call('system.switch', { id, on: true });
  const later = (days: number) => world.now() + days * DAY + 1234;
  const id = world.person(
    'Busy',
    {},
    { lost: { LIF: 200, POW: 150, LU: 30 }, karm: 90, hiding: { margin: 5, until: later(0) } },
  );
  const sheets = {
    chivalry: { fatigueSpent: 100, nightRest: 3 },
    solar: { auraSpent: 800, running: { a: { power: 'Flight', until: later(3) } } },
    energy: { running: { a: { name: 'Hold', until: later(11) } } },
    anima: {
      sacrificed: 400,
      social: { lost: 700 },
      wakesAt: later(1),
      study: { name: 'Latin', until: later(20) },
    },
  };
  for (const [system, patch] of Object.entries(sheets))
    world.call('sheet.update', { ids: [id], system, patch });
  return { ...world, sheets: () => world.get(id).sheets };
}

test('with every system on one entry, 30 days at once equal 30 single days, and read alike', () => {
  const { days, call, sheets } = everythingAtOnce();
  const report = days(30).map(({ text }) => text);
  expect(report).toEqual(
    expect.arrayContaining(['FP +90.', 'Aura +720.', 'Social LP +600; LP +300.']),
  );
  const atOnce = sheets();
  expect(atOnce.sicarius.hiding).toBeUndefined();
  call('history.undo', {});
  for (let day = 0; day < 30; day++) days(1);
  expect(sheets()).toEqual(atOnce);
});

test('a system that is off stands still, and what fell due ends once it is back', () => {
  const { days, advance, call, sheets } = everythingAtOnce();
  const before = sheets().solar;
  call('system.switch', { id: 'solar', on: false });
  days(5);
  call('system.switch', { id: 'solar', on: true });
  expect(sheets().solar).toEqual(before);
  advance(HOUR);
  expect([sheets().solar.running, sheets().solar.auraSpent]).toEqual([{}, 799]);
});
