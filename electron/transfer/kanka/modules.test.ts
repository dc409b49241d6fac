import { sortBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { toDate } from '#shared/rules/calendar/date.ts';
import { dayAt, weekdayOf } from '#shared/rules/calendar/days.ts';
import { picture, transferring } from '../testing.ts';

/** Entity 1 is the first of these, and so on. */
const exportOf = (...records) => ({
  'info.json': {},
  'campaign.json': { name: 'Tides' },
  'gallery/abc.gif': picture(),
  ...Object.fromEntries(
    records.map((record, index) => [
      `all/${index}.json`,
      { id: 10 + index, ...record, entity: { id: index + 1, ...record.entity } },
    ]),
  ),
});
const ann = (entity = {}) => ({ name: 'Ann', entity: { type_id: 1, ...entity } });
const tides = {
  name: 'Tides',
  date: '5-2-3',
  months: JSON.stringify([
    { name: 'Ebb', length: 10, type: 'standard' },
    { name: 'Flood', length: '11' },
  ]),
  weekdays: '["Salt","Rope","Tar","Sail"]',
  moons: '[{"id":2,"name":"Pearl","fullmoon":"8","offset":1}]',
  seasons: '[{"name":"Storms","month":2,"day":1}]',
  start_offset: 1,
  has_leap_year: 1,
  leap_year_amount: 1,
  leap_year_month: 1,
  leap_year_offset: 2,
  leap_year_start: 4,
  calendarWeather: [{}],
  entity: { type_id: 8 },
};
const reminders = [
  { calendar_id: 10, year: 4, month: 1, day: 11, type_id: 2 },
  {
    calendar_id: 10,
    year: 5,
    month: 1,
    day: 2,
    length: 3,
    comment: 'CANARY',
    recurring_periodicity: '2_f',
  },
  { calendar_id: 10, year: 5, month: 9, day: 1, comment: 'CANARY lost' },
];

async function imported(...records) {
  const campaign = transferring();
  const { warnings } = await campaign.load(exportOf(...records));
  const seen = (id) => {
    campaign.call('entry.reveal', { ids: [id], visibility: 'players' });
    return JSON.stringify(campaign.call('players.entry', { id }));
  };
  return { ...campaign, warnings, seen };
}

test("a calendar becomes the campaign's, with Kanka's date, weekday and moon", async () => {
  const { call, get, warnings } = await imported(tides);
  const { main, now } = call('calendar.list', {});
  const today = toDate(now, main);
  expect(today).toMatchObject({ year: 5, month: 2, day: 3 });
  // Kanka counts it as day 118: five years of 21 days, one leap day, and 12 days of this year.
  expect(weekdayOf(main.definition, today)).toBe((118 + 1) % 4);
  expect(118 - (dayAt(main, now) - dayAt(main, main.definition.moons[0].newAt))).toBe(1 + 8 / 2);
  expect(get(1).fields).toEqual([]);
  expect(warnings).toContain('Kanka\'s "calendar weather" are not imported, of: Tides.');
});

test('reminders become hidden events, once, and one without a true date stays in the notes', async () => {
  const { contents, load, get, warnings, seen } = await imported(tides, ann({ reminders }));
  await load(exportOf(tides, ann({ reminders })), { existing: 'update' });
  expect(sortBy(contents().events, ['name'])).toMatchObject([
    { name: 'Birth of Ann', entry_id: 2, repeat: 'never', visibility: 'hidden' },
    { name: 'CANARY', days: 3, repeat: 'fullMoon', moon: 2, visibility: 'hidden' },
    { name: 'Storms begins', entry_id: 1, repeat: 'year', visibility: 'hidden' },
  ]);
  expect(get(2).body).toContain('Day 1 of month 9, year 5: CANARY lost');
  expect(warnings).toContainEqual(expect.stringMatching(/^A reminder of Ann makes no event/));
  expect(seen(2)).not.toContain('CANARY');
});

test('a second calendar makes a realm, and one that cannot be read a note', async () => {
  const { get, warnings } = await imported(
    tides,
    { ...tides, name: 'Far' },
    { ...tides, name: 'Odd', months: '[' },
  );
  expect([1, 2, 3].map((id) => get(id).kind)).toEqual(['note', 'realm', 'note']);
  expect(warnings).toContainEqual(expect.stringMatching(/^The calendar Odd arrives as a note/));
});

test('a timeline reads era by era, and its restricted elements are secrets', async () => {
  const { get, seen } = await imported(ann(), {
    name: 'Ages',
    eras: [
      { id: 1, name: 'Late', position: 2, start_year: 0 },
      { id: 2, name: 'Early', position: 1, abbreviation: 'EA', end_year: '-1' },
    ],
    elements: [
      { era_id: 1, name: 'CANARY', entry: '<p>CANARY</p>', visibility_id: 2 },
      { era_id: 2, name: 'Landing', date: 'Spring', entity_id: 1, visibility_id: 1 },
    ],
    entity: { type_id: 18 },
  });
  expect(get(2).body).toMatch(
    /^## Early\n\n\*EA, until -1\*\n\n### Landing\n\n\[\[#1\]\], \*Spring\*\n\n## Late\n\n\*from 0\*/,
  );
  expect(seen(2)).not.toContain('CANARY');
});

test('markers become hidden pins, counted from the top', async () => {
  const markers = [
    { name: 'CANARY', entity_id: 1, latitude: '150.000', longitude: '100.000', visibility_id: 1 },
  ];
  const map = {
    name: 'Bay',
    width: 400,
    height: 200,
    markers,
    entity: { type_id: 17, image_uuid: 'abc' },
  };
  const { contents, seen, get } = await imported(ann(), map, { ...map, is_real: 1 });
  expect(contents().pins).toMatchObject([{ entry_id: 2, x: 0.25, y: 0.25, target_id: 1 }]);
  expect(get(3).body).toContain('CANARY [[#1]] (150, 100)');
  expect(seen(2) + seen(3)).not.toContain('CANARY');
});

test.each([
  [{ is_completed: 1 }, {}, 'done'],
  [{ status_id: 3 }, {}, 'abandoned'],
  [{}, { status_id: 10 }, 'done'],
])('a quest with %j and %j is %s, and lists its elements', async (own, entity, status) => {
  const elements = [{ entity_id: 1, role: 'Guide', visibility_id: 1 }];
  const { contents, get } = await imported(ann(), {
    name: 'Sail',
    ...own,
    elements,
    instigator_id: 1,
    entity: { type_id: 10, ...entity },
  });
  expect(contents().quests).toMatchObject([{ entry_id: 2, status }]);
  expect(get(2).body).toBe('## Elements\n\n### [[#1]]\n\n*Guide*');
  expect(contents().relations).toMatchObject([{ entry_id: 2, type: 'given by', other_id: 1 }]);
});

test('references take the values of attributes, and a private one stays secret wherever it is used', async () => {
  const entityAttributes = [
    { id: 1, name: 'Might', value: '15' },
    { id: 2, name: 'Bonus', value: 'floor(({Might} - 10) / 2)' },
    { id: 3, name: 'Patron', value: 'CANARY', is_private: 1 },
    { id: 4, name: 'Oath', value: '{name} serves {Patron}' },
    { id: 5, name: 'Loop', value: '{Loop}' },
  ];
  const entry = '<p>{attribute:2} {Might} {attribute:4} {attribute:9|none} {Other} [sea-god:1]</p>';
  const { get, seen } = await imported(ann({ entry, entityAttributes }));
  expect(get(1).body).toBe('2 15 %%Ann serves CANARY%% none {Other} [[#1]]');
  expect(get(1).fields.map(({ value }) => value)).toEqual([
    '15',
    '2',
    'CANARY',
    'Ann serves CANARY',
    'attribute 5',
  ]);
  expect(seen(1)).not.toContain('CANARY');
});

test.each([
  '<p>Open <span class="secret">a {attribute:1} b</span></p>',
  '<p>Open <code>{attribute:1}</code></p>',
  '<p>Open <img src="https://example.org/a.png" alt="{attribute:1}"></p>',
  '<p>Open [character:1|{attribute:1}]</p>',
  '<p>Open {attribute:2} <span hidden>{attribute:2}</span></p>',
])('players read no private value in %s', async (entry) => {
  const entityAttributes = [
    { id: 1, name: 'Patron', value: 'CANARY', is_private: 1 },
    { id: 2, name: 'Past', value: 'A <span hidden>CANARY</span>' },
  ];
  const { seen } = await imported(ann({ entry, entityAttributes }));
  expect(seen(1)).toMatch(/Open(?!.*CANARY)/s);
});
