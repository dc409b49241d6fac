import { expect, test } from 'vitest';
import { CALENDARIUM_FILE } from '#shared/features/transfer/sourcePath.ts';
import {
  ageAt,
  birthForAge,
  formatDate,
  formatLongDate,
  parseDate,
} from '#shared/rules/calendar/date.ts';
import { transferring } from '#electron/transfer/testing.ts';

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

test('characters keep their ages when it takes the place of the standard calendar', async () => {
  const { load, call, add, get } = transferring();
  const { now } = call('calendar.list', {});
  const births = [0, 1, 34, 300].flatMap((age) =>
    [0, 1, 364 * 86_400].map((more) => birthForAge(age, now) - more),
  );
  const ids = births.map((bornAt) => add('npc', 'Ann', { details: { bornAt } }));
  const { warnings } = await load(vault());
  const { main } = call('calendar.list', {});
  expect(ids.map((id) => ageAt(get(id).details.bornAt, now, main))).toEqual(
    births.map((bornAt) => ageAt(bornAt, now)),
  );
  expect(warnings[0]).toMatch(/becomes Slack, 3 Bloom 5\. 12 birth dates move, so that ages hold/);
});

async function eventsFrom(files) {
  const { load, call, withDatabase } = transferring();
  const { warnings } = await load(files);
  const { main } = call('calendar.list', {});
  const rows = withDatabase((database) =>
    database.prepare("SELECT * FROM events WHERE name NOT LIKE '% begins' ORDER BY id").all(),
  );
  const events = rows.map(({ at, days, repeat }) => `${formatDate(at, main)} ×${days} ${repeat}`);
  return { events, rows, warnings: warnings.join(' ') };
}
const on = (year, month, day) => ({ year, month, day });

test.each([
  [{ date: on(5, 0, null) }, ['1 Rime 5 ×10 never']],
  [{ date: on(5, [0, 2], ALWAYS) }, ['1 Rime 5 ×22 never']],
  [{ date: on(ALWAYS, 2, [9, null]) }, ['9 Bloom 1 ×3 year']],
  [{ date: on(5, 0, [9, 30]) }, ['9 Rime 5 ×2 never']],
  [{ date: on(ALWAYS, [0, 2], [9, null]) }, ['9 Rime 1 ×2 year', '9 Bloom 1 ×3 year']],
  [{ date: on(ALWAYS, ALWAYS, [2, 4]) }, ['2 Rime 1 ×3 month']],
  [{ date: on(null, 2, 10), end: on(null, 0, 2) }, ['10 Bloom 1 ×4 year']],
  [{ date: on(5, 0, 9), end: on(5, 2, null) }, ['9 Rime 5 ×14 never']],
  [{ date: on(4, 0, 10), end: on(4, 2, 1) }, ['10 Rime 4 ×4 never']],
])('%j keeps all of its days', async (event, expected) => {
  expect((await eventsFrom(vault({ ...CALENDAR, events: [event] }))).events).toEqual(expected);
});

test('an event that ends before it begins is reported', async () => {
  const event = { name: 'Odd', date: on(5, 2, 4), end: on(5, 0, 1) };
  const { events, warnings } = await eventsFrom(vault({ ...CALENDAR, events: [event] }));
  expect([events, warnings]).toEqual([[], expect.stringContaining('Tide reckoning: Odd.')]);
});

const withNote = (text) => ({ ...vault({ ...CALENDAR, events: [] }), 'Raid.md': text });

test.each([
  ['fc-date: 5-03-04', '4 Bloom 5 ×1 never'],
  ['fc-start: 5-Rim-9\nfc-end: 5-Bloom-2', '9 Rime 5 ×5 never'],
  ['fc-date: -3-Feast\nfc-calendar: Tide reckoning', 'Feast -3 ×1 never'],
  ['fc-date: "*-1-[2-3]"', '2 Rime 1 ×2 year'],
  ['fc-date:\n  month: 3\n  day: 7', '7 Bloom 1 ×1 year'],
])('a note with %j is an event', async (keys, expected) => {
  const { events } = await eventsFrom(withNote(`---\n${keys}\n---\n`));
  expect(events.map((event) => event.replace('−', '-'))).toEqual([expected]);
});

test('so is a dated span in its text, and a date that fits no calendar is reported', async () => {
  const files = withNote(
    `---\nfc-date: 5-Smarch-1\n---\n<span data-date='5-1-2' data-end="5-1-4" data-name='Siege'>Of [[Gull]].</span>`,
  );
  const { rows, warnings } = await eventsFrom(files);
  expect(rows).toMatchObject([{ name: 'Siege', days: 3, notes: 'Of [[#1]].', entry_id: 2 }]);
  expect(warnings).toContain('"5-Smarch-1" in Raid.md makes no event. There is no month Smarch.');
  const { load, look } = transferring();
  await load(files);
  expect(await look(files, { existing: 'update' })).toMatchObject({ changes: false });
});

test("without the plugin's settings, a note is dated by the campaign's calendar", async () => {
  const { events, warnings } = await eventsFrom({ 'Raid.md': '---\nfc-date: 998-03-04\n---\n' });
  expect([events, warnings]).toEqual([
    ['4 March 998 ×1 never'],
    expect.stringContaining('Raid.md'),
  ]);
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

test('a yearly event whose length a leap day would change is reported', async () => {
  const yearly = (name, month, day, end) => ({ name, date: { year: ALWAYS, month, day }, end });
  const events = [
    yearly('Thaw', 0, 9, { year: ALWAYS, month: 2, day: 2 }),
    yearly('Frost', 0, 2, { year: ALWAYS, month: 0, day: 4 }),
    yearly('Revel', 2, 9, { year: ALWAYS, month: 0, day: 2 }),
  ];
  const { warnings } = await transferring().load(vault({ ...CALENDAR, events }));
  expect(warnings.filter((line) => line.includes('span a leap day'))).toEqual([
    expect.stringMatching(/: Thaw\.$/),
  ]);
});
