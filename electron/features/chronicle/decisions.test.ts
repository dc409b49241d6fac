import { expect, test } from 'vitest';
import { DAY } from '#shared/rules/calendar/units.ts';
import { testWorld } from '#electron/features/world/testing.ts';

function world() {
  const campaign = testWorld();
  const open = () => campaign.call('chronicle.notes', {}).notes.map(({ text }) => text);
  return { ...campaign, open };
}

const GLOW = {
  name: 'Glow',
  effects: { 'Omnis Vis: Summon': true },
  range: '5 feet',
  source: 'cell',
};

test('a decision goes when it is answered, comes back on undo, and is never listed twice', () => {
  const { person, days, change, call, open } = world();
  const id = person('Keen', {}, { stats: { MI: 90, RE: 95 }, routine: { trains: 'MI' } });
  days(3650);
  const asked = ['Might is at its potential. Choose something else to train.'];
  expect(open()).toEqual(asked);
  change(id, { routine: { sleep: 9 } });
  expect(open()).toEqual(asked);
  change(id, { routine: { trains: 'MI' } });
  expect(open()).toEqual([]);
  expect(call('chronicle.notes', { reportId: 1 }).notes[0].decision).toBe('lapsed');
  call('history.undo', {});
  expect(open()).toEqual(asked);
  call('history.redo', {});
  days(10);
  expect(open()).toEqual(asked);
  call('trash.add', { ids: [id] });
  expect(open()).toEqual([]);
});

test('a Web is listed until it is completed, and once due until it is released', () => {
  const { person, item, days, act, change, now, open } = world();
  const maker = person('Maker', { 'Omnis Vis': 60, Web: 70, Channel: 80 });
  const lamp = item('Lamp', { webs: { a: { ...GLOW, state: 'designed' } } }, maker);
  act('form', lamp, {}, [40]);
  days(30, { stopAtDecision: true });
  days(2);
  expect(open()).toEqual(['Glow has all its POW, and waits for the casting roll.']);
  act('complete', lamp, {}, [10]);
  expect(open()).toEqual([]);

  change(lamp, { webs: { a: { trigger: 'time', firesAt: now() + DAY } } });
  days(3);
  expect(open()).toEqual(['The time has come for Glow. Release it.']);
  act('release', lamp, { link: 90 }, [10]);
  expect(open()).toEqual([]);
});

test('a death is listed until the game master takes it back', () => {
  const { person, call, change, open } = world();
  const victim = person('Tam', {}, { lost: { POW: 199 } });
  const actorId = person('Mara', { 'PSI Assault': 200 });
  call('deed.perform', {
    deed: 'sicarius.psiAssault',
    actorId,
    given: { target: victim },
    seed: 1,
  });
  expect(open()).toEqual(['Dies, unless Luck or your ruling says otherwise.']);
  change(victim, { lost: { POW: 100 } });
  expect(open()).toEqual([]);
});

test('an event is listed until it is put off or deleted', () => {
  const { call, days, now, open } = world();
  const events = [1, 2].map((day) => ({ name: `Duel ${day}`, at: now() + day * DAY }));
  const [first, second] = call('event.create', { events });
  days(3);
  call('event.update', { id: first, set: { name: 'Renamed' } });
  expect(open()).toHaveLength(2);
  call('event.update', { id: first, set: { at: now() + 5 * DAY } });
  expect(open()).toEqual(['On the calendar: Duel 2.']);
  call('event.remove', { id: second });
  expect(open()).toEqual([]);
});

test('every event is told of or counted, however many there are', () => {
  const { call, now, open } = world();
  const daily = { name: 'Bell', at: now() + DAY, repeat: 'day' };
  const others = [
    { ...daily, every: 3, until: now() + 30 * DAY },
    { ...daily, repeat: 'week' },
    { ...daily, repeat: 'year' },
    { name: 'The end', at: now() + 700 * DAY },
  ];
  call('event.create', { events: [...Array(200).fill(daily), ...others] });
  const id = call('clock.advance', { seconds: 36_000 * DAY, stopAtDecision: true });
  const told = call('chronicle.notes', { reportId: id }).total;
  expect(open()).toEqual(['On the calendar: The end.']);
  expect(told + call('chronicle.get', { id }).omitted.notes).toBe(200 * 700 + 10 + 100 + 2 + 1);
});
