import { expect, test } from 'vitest';
import { CALENDARIUM_FILE } from '../../../../shared/contract/transfer.ts';
import { formatDate, formatLongDate, parseDate } from '../../../../shared/rules/calendar/date.ts';
import { transferring } from '../../testing.ts';

const ALWAYS = [null, null];
const CALENDAR = {
  id: 'ID_1',
  name: 'Tide reckoning',
  static: {
    firstWeekDay: 1,
    weekdays: [{ name: 'Ebb' }, { name: 'Slack' }, { name: 'Flood' }],
    months: [
      { name: 'Rime', type: 'month', length: 10 },
      { name: 'Feast', type: 'intercalary', length: 1 },
      { name: 'Bloom', type: 'month', length: 11 },
    ],
    leapDays: [{ name: 'Drift', timespan: 0, intercalary: true, interval: [{ interval: 4 }] }],
    moons: [{ name: 'Pearl', cycle: 7, offset: 2 }],
    eras: [{ name: 'The Calm', format: '{{era_name}}', date: { year: 2, month: 0, day: 1 } }],
  },
  current: { year: 5, month: 2, day: 3 },
  events: [
    {
      name: 'Wreck',
      note: 'Gull.md',
      date: { year: 5, month: 2, day: 4 },
      end: { year: 5, month: 2, day: 6 },
    },
    { name: 'Fair', description: 'At [[Gull]].', date: { year: ALWAYS, month: 2, day: 5 } },
    { name: 'Rent', date: { year: ALWAYS, month: ALWAYS, day: 1 } },
    { name: 'Doom', description: 'Some day.', date: { year: null, month: null, day: null } },
    { name: 'Never', date: { year: 5, month: 0, day: 40 } },
  ],
};
const vault = (calendar = CALENDAR) => ({
  'Gull.md': '',
  [CALENDARIUM_FILE]: { calendars: [calendar] },
});

test("it becomes an untouched campaign's calendar, with its events, and is not imported twice", async () => {
  const { load, look, call, find } = transferring();
  await load(vault());
  const { main, now } = call('calendar.list', {});
  expect(main.definition.months.map(({ name }) => name)).toEqual([
    'Rime',
    'Drift',
    'Feast',
    'Bloom',
  ]);
  // Four years of 21 days in the week, and 12 more, from the second weekday.
  expect(formatLongDate(now, main)).toBe('Slack, 3 Bloom 5');
  expect(formatDate(main.definition.moons[0].newAt, main)).toBe('3 Rime 1');
  expect(
    call('event.upcoming', {}).map(({ name, at }) => `${name} ${formatDate(at, main)}`),
  ).toEqual(['Wreck 4 Bloom 5', 'Fair 5 Bloom 5', 'Rent 1 Rime 6']);
  expect(call('event.ofEntry', { id: find('Gull').id }).marks).toMatchObject([
    { name: 'Wreck', end: parseDate('7 Bloom 5', main), revealed: false },
  ]);
  expect(call('event.search', { text: 'calm' })).toMatchObject([
    { at: parseDate('1 Rime 2', main) },
  ]);
  expect(find('Tide reckoning').body).toMatch(
    /### Doom\n\nSome day\.\n\n### Never.*Rime has 10 days/s,
  );
  call('campaign.update', { set: { now: now + 10 ** 6 } });
  expect(await look(vault(), { existing: 'update' })).toMatchObject({ changes: false });
});

test("where dates exist already, it becomes a realm's and moves none of them", async () => {
  const { load, call } = transferring();
  call('event.create', { events: [{ name: 'Mine' }] });
  const before = call('calendar.list', {}).main;
  expect((await load(vault())).created).toEqual({ note: 1, realm: 1 });
  const { main, realms, now } = call('calendar.list', {});
  expect([main, formatDate(now, realms[0].calendar)]).toEqual([before, '3 Bloom 5']);
});

test('one that Arbiter cannot hold is reported, and the notes still come', async () => {
  const { created, warnings } = await transferring().load(
    vault({ ...CALENDAR, static: { ...CALENDAR.static, weekdays: [] } }),
  );
  expect([created, warnings]).toEqual([
    { note: 1 },
    [expect.stringContaining('A week needs at least one day.')],
  ]);
});
