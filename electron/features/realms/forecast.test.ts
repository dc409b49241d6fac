import { expect, test } from 'vitest';
import { DAY, YEAR } from '#shared/rules/calendar/units.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { vocabulary } from '#shared/rules/systems/sicarius/vocabulary.ts';
import { realmCampaign } from './testing.ts';

test('a forecast lists drift, scheduled lines and events in order, and writes nothing', () => {
  const { call, realm, inDays, drift, event, snapshot, lastStep } = realmCampaign(0);
  drift(2, 1);
  call('realm.changeLevel', { id: realm, at: inDays(2), level: -1, reason: 'Eclipse' });
  event('Salt rain', 3, 4);
  const before = [snapshot(), lastStep()];
  expect(call('realm.forecast', { id: realm, to: inDays(30) })).toEqual([
    { at: inDays(1), level: 1, reason: 'Drift' },
    { at: inDays(2), level: -1, reason: 'Eclipse' },
    { at: inDays(3), level: 0, reason: 'Drift' },
    { at: inDays(3), level: 4, reason: 'Salt rain' },
    { at: inDays(4), level: 3, reason: 'Drift' },
    { at: inDays(5), level: 2, reason: 'Drift' },
  ]);
  expect([snapshot(), lastStep()]).toEqual(before);
  expect(call('realm.forecast', { id: realm, to: inDays(-1) })).toEqual([]);
  expect(() => call('realm.forecast', { id: realm, to: inDays(0) + 101 * YEAR })).toThrow(
    'at most 100 years',
  );
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'the clock books the forecast, in one step or many (seed %i)',
  (seed) => {
    const dice = new Dice(seed);
    const { call, realm, now, inDays, drift, event, ledger } = realmCampaign(dice.between(-50, 50));
    call('clock.advance', { seconds: dice.roll(DAY) });
    drift(dice.between(-50, 50), dice.roll(4));
    for (let count = dice.roll(4); count > 0; count--) {
      const at = dice.roll(2) === 1 ? inDays(dice.roll(40)) : (Math.floor(now() / DAY) + 4) * DAY;
      call('realm.changeLevel', { id: realm, at, level: dice.between(-50, 50) });
      const repeat = ['never', 'day', 'week', 'fullMoon'][dice.roll(4) - 1];
      event(`Event ${count}`, dice.between(-3, 30), dice.between(-30, 30) || 1, { repeat });
    }
    const [from, to] = [now(), inDays(60)];
    const forecast = call('realm.forecast', { id: realm, to });
    const booked = () =>
      ledger()
        .filter(({ at }) => at > from)
        .map(({ at, level, reason }) => ({ at, level, reason }));

    call('clock.advance', { to });
    expect(booked()).toEqual(forecast);
    call('history.undo', {});
    while (now() < to) {
      const next = Math.min(to, now() + dice.roll(20 * DAY));
      call('clock.advance', { to: next, stopAtDecision: dice.roll(2) === 1 });
      expect(call('realm.forecast', { id: realm, to })).toEqual(
        forecast.filter(({ at }) => at > now()),
      );
    }
    expect(booked()).toEqual(forecast);
  },
);

test('a move that is tried changes the forecast from its day, and the drift after it', () => {
  const { call, add, realm, inDays, drift } = realmCampaign(0);
  drift(0, 1);
  const cause = { questId: add('quest', 'Mend it'), end: 'failed' };
  const id = call('move.add', { cause, realmId: realm, amount: 2 });
  const levels = (at) =>
    call('realm.forecasts', { to: inDays(9), tried: [{ id, at }] })[realm].map((one) => one.level);
  expect(levels(inDays(0))).toEqual([2, 1, 0]);
  expect(levels(inDays(8))).toEqual([2, 1]);
  expect(call('realm.forecast', { id: realm, to: inDays(9) })).toEqual([]);
});

test('thresholds are the bands that a coming change enters or leaves', () => {
  const { call, realm, inDays, drift, event } = realmCampaign(-1);
  drift(1, 1);
  event('The Stone breaks', 5, 45);
  const thresholds = call('realm.thresholds', {});
  expect(thresholds.map(({ at, text }) => [(at - inDays(0)) / DAY, text])).toEqual([
    [1, 'comes into Balance'],
    [2, 'crosses into Chaos'],
    [5, 'enters Deep Chaos'],
    [5, 'reaches +45'],
    [7, 'falls short of +45'],
    [12, 'leaves Deep Chaos'],
  ]);
  expect(call('realm.thresholds', { from: inDays(5), limit: 2 })).toEqual(thresholds.slice(2, 4));
  call('entry.update', { id: realm, set: { details: { systems: [] } } });
  expect(call('realm.thresholds', {})).toEqual([]);
});

test('a route and a Web become hopeless on the day that their chance falls to one in twenty', () => {
  const { call, add, realm, drift } = realmCampaign(0);
  const caster = (kind, name, placeId) =>
    add(kind, name, {
      placeId,
      sheets: { sicarius: { skills: { Shift: { bought: 1 } }, overrides: { 'rank.Shift': 20 } } },
    });
  const shifter = caster('npc', 'Søren', realm);
  caster('npc', 'Far away', add('realm', 'Vael'));
  caster('pc', 'Ash', undefined);
  const web = { name: 'Glow', HSR: 15 };
  const lamp = add('item', 'Lamp', { placeId: realm, sheets: { sicarius: { webs: { web } } } });
  const hopeless = (toward, list) => {
    drift(toward, 1);
    const [{ level, concerns }, ...rest] = call('realm.thresholds', {}).filter(
      (one) => one.concerns,
    );
    const [{ changes }] = call('realm.whatIf', { id: realm, level, list }).entries;
    expect([changes[0].after.probability, rest]).toEqual([0.05, []]);
    return [concerns.entry.id, concerns.others];
  };
  expect(hopeless(50, 'roster')).toEqual([shifter, 1]);
  expect(hopeless(-50, 'items')).toEqual([lamp, 0]);

  const crowd = Array.from({ length: 100 }, () => ({
    kind: 'npc',
    name: 'Nobody',
    placeId: realm,
  }));
  call('entry.create', { entries: crowd });
  expect(hopeless(50, 'roster')).toEqual([shifter, 1]);
});

test('the meaning of a level is plain data, which can be sent to a window', () => {
  expect(structuredClone(vocabulary)).toEqual(vocabulary);
});
