import { sum } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { formatDate, parseDate } from '#shared/rules/calendar/date.ts';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';
import { calendarOf } from '#shared/rules/calendar/calendars.ts';

function setUp(fill?) {
  const campaign = testCampaign(fill);
  const { call } = campaign;
  const calendar = (realmId = null) => calendarOf(call('calendar.list', {}), realmId);
  const at = (date, realmId = null) => parseDate(date, calendar(realmId));
  const spell = (instant, realmId = null) => formatDate(instant, calendar(realmId));
  return {
    ...campaign,
    at,
    spell,
    event: (name, date, more = {}) =>
      call('event.create', { events: [{ name, at: at(date, more.realmId), ...more }] })[0],
    dateOf: (id, realmId = null) => spell(call('event.get', { id }).at, realmId),
    today: (realmId = null) => spell(call('campaign.get', {}).now, realmId),
    listed: (marks) => marks.map((mark) => `${spell(mark.at)} ${mark.name}`),
    range: (from, to) => ({ from: at(from), to: at(to) }),
    edit(change, realmId = null) {
      const definition = structuredClone(calendar(realmId).definition);
      change(definition);
      return { realmId, definition };
    },
  };
}

const shortenMarch = ({ months }) => (months[2].days = 28);

describe('editing a calendar', () => {
  test('shortening a month and swapping two loses no date, says so first, and can be undone', () => {
    const { call, add, get, at, spell, event, edit, dateOf, today, snapshot, restart } = setUp();
    const events = [event('Fair', '30 March 1000'), event('Hunt', '5 May 990')];
    const ada = add('npc', 'Ada', { details: { bornAt: at('9 June 970') } });
    call('realm.changeLevel', { id: add('realm', 'Vael'), level: 3, at: at('2 July 980') });
    const before = snapshot();
    const change = edit((definition) => {
      shortenMarch(definition);
      definition.months.splice(4, 0, ...definition.months.splice(5, 1));
    });

    const preview = call('calendar.preview', change);
    expect(preview).toMatchObject({ total: 4, respelled: 4, displaced: 1 });
    expect(preview.examples[0]).toEqual({
      what: 'Fair',
      before: '30 March 1000',
      keepingDates: '28 March 1000',
      keepingMoments: '2 April 1000',
    });
    expect(() => call('calendar.update', change)).toThrow('This edit moves dates.');
    expect(snapshot()).toEqual(before);

    call('calendar.update', { ...change, keep: 'dates' });
    restart();
    expect(events.map((id) => dateOf(id))).toEqual(['28 March 1000', '5 May 990']);
    expect([
      today(),
      spell(get(ada).details.bornAt),
      spell(call('realm.list', {})[0].ledger[0].at),
    ]).toEqual(['1 January 1000', '9 June 970', '2 July 980']);
    expect(call('campaign.check', {})).toEqual(SOUND);
    call('history.undo', {});
    expect(snapshot()).toEqual(before);
  });

  test('keeping the dates holds every age, and the preview names what shifts', () => {
    const { call, add, get, at, spell, event, edit } = setUp();
    event('Fair', '30 April 1000');
    const ada = add('npc', 'Ada', { details: { bornAt: at('9 June 970') } });
    const heir = add('npc', 'Heir', { details: { bornAt: at('9 June 1470') } });
    const change = { ...edit(shortenMarch), today: '1 July 1492' };
    expect(call('calendar.preview', change).shifts).toEqual([
      "Today's weekday changes from Saturday to Thursday.",
      'Keeping the dates, 1 event falls on another weekday.',
      'Keeping the moments, 1 event falls on another weekday.',
      'Keeping the dates, 1 event falls on another phase of Moon.',
      'The known new moon of Moon, 1 January 1, becomes 19 March 485.',
      'Keeping the dates, 1 birth moves to another year, so that ages hold.',
      'Keeping the moments, 1 character gets another age.',
    ]);
    call('calendar.update', { ...change, keep: 'dates' });
    expect([ada, heir].map((id) => spell(get(id).details.bornAt))).toEqual([
      '9 June 1463',
      '9 June 1470',
    ]);
  });

  test('keeping the moments moves nothing on the clock, and today reads as it did', () => {
    const { call, event, edit, dateOf, today } = setUp();
    const id = event('Fair', '30 March 1000');
    const stored = call('event.get', { id });
    call('calendar.update', { ...edit(shortenMarch), keep: 'moments' });
    expect(call('event.get', { id })).toEqual(stored);
    expect([today(), dateOf(id)]).toEqual(['1 January 1000', '2 April 1000']);
  });

  test('a date in a removed month goes to the next day that there is', () => {
    const { call, event, edit, dateOf } = setUp();
    const ids = [event('Fair', '12 March 1000'), event('Yule', '25 December 1000')];
    const change = edit(
      (definition) =>
        (definition.months = definition.months.filter(({ name }) => !/March|December/.test(name))),
    );
    call('calendar.update', { ...change, keep: 'dates' });
    expect(ids.map((id) => dateOf(id))).toEqual(['1 April 1000', '30 November 1000']);
  });

  test('a new name needs no choice, shows in step labels, and makes an older edit stale', () => {
    const { call, edit, at } = setUp();
    const { definition: base } = edit(() => {});
    call('calendar.update', { ...edit(({ months }) => (months[2].name = 'Thaw')), base });
    call('campaign.update', { set: { now: at('3 Thaw 1001') } });
    expect(call('campaign.get', {}).undo).toBe('Set the date to 3 Thaw 1001');
    expect(() => call('calendar.update', { realmId: null, definition: base, base })).toThrow(
      'changed somewhere else',
    );
  });
});

describe("a realm's calendar", () => {
  function withFen() {
    const campaign = setUp();
    const realmId = campaign.add('realm', 'Fen', { details: { dayLength: 12 * HOUR } });
    campaign.call('calendar.add', { realmId });
    return { ...campaign, realmId };
  }

  test("runs at the realm's length of day, whatever becomes of the campaign's calendar", () => {
    const { call, realmId, at, today, event, edit, dateOf } = withFen();
    const id = event('Eels', '30 March 1000', { realmId });
    expect(today(realmId)).toBe('1 January 1000');
    call('campaign.update', { set: { now: at('11 January 1000') } });
    call('calendar.update', { ...edit(shortenMarch), keep: 'dates' });
    expect([today(realmId), dateOf(id, realmId)]).toEqual(['21 January 1000', '30 March 1000']);
  });

  test.each(['calendar', 'realm'])(
    'leaves its events at their moments when the %s goes',
    (what) => {
      const { call, realmId, event, listed } = withFen();
      event('Eels', '21 January 1000', { realmId, entryId: realmId });
      if (what === 'calendar') call('calendar.remove', { realmId });
      else {
        call('trash.add', { ids: [realmId] });
        call('trash.empty', {});
      }
      expect(call('calendar.list', {}).realms).toEqual([]);
      expect(listed(call('event.upcoming', {}))).toEqual(['11 January 1000 Eels']);
    },
  );

  test('and its moons are never named to players while the realm is hidden', () => {
    const { call, add, realmId, event, edit, range } = withFen();
    const moon = { key: 2, name: 'Fenlight', cycle: 9, newAt: 0 };
    call(
      'calendar.update',
      edit(({ moons }) => moons.push(moon), realmId),
    );
    const spy = add('npc', 'Spy');
    const told = event('Tide', '1 January 1000', {
      realmId,
      entryId: spy,
      repeat: 'fullMoon',
      moon: 2,
      visibility: 'players',
    });
    const plot = event('Plot', '2 January 1000');
    event('Old plot', '2 January 900', { repeat: 'day' });
    const month = range('1 January 1000', '1 February 1000');
    const seen = () =>
      JSON.stringify([
        call('players.calendar.list', {}),
        call('players.event.between', month),
        call('players.event.upcoming', {}),
        call('players.event.get', { id: told }),
        call('players.event.get', { id: plot }),
        call('players.timeline.series', { range: month, offset: 0 }),
      ]);
    expect(seen()).toContain('Tide');
    expect(seen()).not.toMatch(/Fen|Spy|plot/i);
    const lane = call('players.timeline.lane', { lane: 'events', range: month, offset: 0 });
    expect([lane.total, sum(lane.buckets)]).toEqual([0, 0]);
    expect(call('players.timeline.extent', {}).from).toBe(month.from);
    expect(() => call('players.event.ofEntry', { id: spy })).toThrow(
      'Players know of no such entry.',
    );

    call('entry.reveal', { ids: [realmId, spy], visibility: 'players' });
    expect(seen()).toMatch(/"Spy".*every full moon of Fenlight/);
  });
});

describe('events', () => {
  test('a range holds what began before it and still goes on', () => {
    const { call, event, listed, range } = setUp();
    event('Siege', '30 January 1000', { days: 3 });
    event('Over', '30 January 1000', { days: 2 });
    event('Fast', '31 December 999', { days: 2, repeat: 'month' });
    event('Later', '1 March 1000');
    expect(listed(call('event.between', range('1 February 1000', '1 March 1000')).marks)).toEqual([
      '30 January 1000 Siege',
      '31 January 1000 Fast',
      '28 February 1000 Fast',
    ]);
  });

  test('too many times in a range are cut off at the latest', () => {
    const { call, event, range } = setUp();
    for (const name of ['Dawn', 'Noon', 'Dusk', 'Night'])
      event(name, '1 January 1', { repeat: 'day' });
    const ages = range('1 January 1000', '1 January 900000');
    const { marks, more } = call('event.between', ages);
    expect([more, marks.length, marks.at(-1).at]).toEqual([true, 2000, ages.from + 499 * DAY]);
  });

  test('bad input is refused with its cause and changes nothing', () => {
    const { call, add, at, event, snapshot } = setUp();
    const id = event('Fair', '1 May 1000', { repeat: 'week' });
    const realmId = add('realm', 'Vael');
    const before = snapshot();
    const setting = (set) => () => call('event.update', { id, set });
    expect(setting({ until: at('1 April 1000') })).toThrow(
      'cannot stop repeating before it begins',
    );
    expect(setting({ realmId })).toThrow('Vael has no calendar of its own.');
    expect(setting({ repeat: 'fullMoon', moon: 9 })).toThrow('no such moon');
    expect(setting({ entryId: 99 })).toThrow('There is no entry 99');
    expect(setting({ days: 0 })).toThrow('from 1 to 1,000,000, not 0');
    expect(() =>
      call('event.create', { events: Array(2000).fill({ name: 'Bell', repeat: 'day' }) }),
    ).toThrow('at most 2,000 repeating events');
    expect(snapshot()).toEqual(before);
  });
});

test('the timeline counts births in buckets, pages them, and leaves out the trash', () => {
  const { call, at } = setUp();
  const ids = call('entry.create', {
    entries: Array.from({ length: 101 }, (_, index) => ({
      kind: 'npc',
      name: `Npc ${index}`,
      details: { bornAt: at('1 January 970') + index * DAY },
    })),
  });
  call('trash.add', { ids: ids.slice(0, 1) });
  const lane = call('timeline.lane', {
    lane: 'births',
    range: call('timeline.extent', {}),
    offset: 80,
  });
  expect([lane.total, lane.buckets[0], lane.marks.length]).toEqual([100, 100, 20]);
  expect(lane.marks[0]).toMatchObject({ entry: { name: 'Npc 81' }, at: at('23 March 970') });
});

test("the sample has something coming up, and Marrowfen's own date", () => {
  const { call, today, listed } = setUp(fillSample);
  const [{ realm }] = call('calendar.list', {}).realms;
  expect([today(), realm.name, today(realm.id)]).toEqual([
    '14 April 1012',
    'Marrowfen',
    '31 Elver 30 Two Moons',
  ]);
  expect(listed(call('event.upcoming', {}))).toContain('17 April 1012 The spring caravan leaves');
});
