import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '#shared/refusal.ts';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { SOUND } from '#electron/testing.ts';
import { testWorld } from '#electron/features/world/testing.ts';

const texts = (notes) => notes.map(({ text }) => text);
const decisions = (notes) => texts(notes.filter(({ decision }) => decision));
const BOLT = { name: 'Bolt', effects: { 'Omnis Vis: Minor Control': true }, HSR: 80 };

test('each kind of wound heals at its own rate, and fractions add up', () => {
  const { person, days, sheet } = testWorld();
  const id = person(
    'Hurt',
    {},
    { stats: { EN: 64 }, lost: { LIF: 200 }, wounds: { burn: 50, bone: 50 } },
  );
  expect(texts(days(1))).toEqual(['LIF +9.']);
  days(9);
  expect(sheet(id)).toMatchObject({
    lost: { LIF: 200 - 64 - 32 - 6 },
    wounds: { burn: 18, bone: 44 },
  });
  days(70);
  expect(sheet(id).lost).toEqual({});
  expect(sheet(id)).not.toHaveProperty('wounds');
});

test('sleep returns POW by full six hours, twice at most, and the dead stay as they are', () => {
  const { person, days, sheet } = testWorld();
  const sleepers = [5, 6, 11, 12, 24].map((sleep) =>
    person('S', {}, { powRoll: 100, lost: { POW: 240 }, routine: { sleep } }),
  );
  const dead = person('Dead', {}, { lost: { LIF: 345, POW: 10 } });
  days(1);
  expect(sleepers.map((id) => sheet(id).lost.POW)).toEqual([240, 130, 130, 20, 20]);
  expect(sheet(dead).lost).toEqual({ LIF: 345, POW: 10 });
});

test('a coma lasts until a tenth of POW is back, and waking calls for a decision', () => {
  const { person, act, days, plan } = testWorld();
  const id = person('Drained', {}, { stats: { SP: 1, EN: 3 } });
  expect(act('harm', id, { type: 'POW', damage: 151 }, [])).toContain('Falls unconscious.');
  days(1);
  expect(plan('skill', id).obstacle).toBe('Drained is unconscious.');
  expect(decisions(days(1))).toEqual(['Wakes.']);
});

test('POW typed back up ends a coma for good, and collapse from fatigue stops a deed', () => {
  const { person, act, plan, change } = testWorld();
  const id = person('Drained');
  act('harm', id, { type: 'POW', damage: 200 }, []);
  change(id, { lost: { POW: null } });
  act('harm', id, { type: 'POW', damage: 195 }, []);
  expect(plan('skill', id).obstacle).toBeUndefined();
  change(id, { fatigue: 120 });
  expect(plan('skill', id).obstacle).toBe('Drained has collapsed from fatigue.');
});

test('Luck, fatigue, excess POW and a Shield move by the hour, and Karm by the day', () => {
  const { person, advance, sheet, now } = testWorld();
  const id = person(
    'Busy',
    {},
    {
      lost: { LU: 30, POW: -500 },
      fatigue: 119,
      karm: 40,
      shield: { absorbs: 500, until: now() + DAY },
    },
  );
  advance(HOUR - 1);
  expect(sheet(id)).toMatchObject({ lost: { LU: 30, POW: -500 }, fatigue: 119 });
  advance(1);
  const after = sheet(id);
  expect(after).toMatchObject({ lost: { LU: 29 }, fatigue: 113, karm: 40 });
  for (const faded of [500 + after.lost.POW, 500 - after.shield.absorbs])
    expect(faded).toSatisfy((by) => by >= 1 && by <= 10);
  advance(23 * HOUR);
  expect(sheet(id).lost.LU).toBe(6);
  expect(sheet(id).karm).toSatisfy((karm) => karm >= 30 && karm < 40);
  expect(Object.keys(sheet(id))).not.toContain('shield');
  expect(Object.keys(sheet(id))).not.toContain('fatigue');
});

test('Webs and banks come back by the local day', () => {
  const { add, item, act, advance, sheet } = testWorld();
  const short = add('realm', 'Short', { level: 0, details: { dayLength: 9 * HOUR } });
  advance(1234);
  const wand = item(
    'Wand',
    { webs: { a: { ...BOLT, source: 'regenerating', usesPerDay: 3 } } },
    short,
  );
  const ring = item('Ring', { multi: { bank: 25, bankSpent: 25 } }, short);
  act('release', wand, {}, [50]);
  act('release', wand, {}, [50]);
  advance(3 * HOUR - 1);
  expect(sheet(wand).webs.a.chargesSpent).toBe(2);
  advance(1);
  expect(sheet(wand).webs.a.chargesSpent).toBe(1);
  advance(15 * HOUR);
  expect(sheet(wand).webs.a.chargesSpent).toBe(0);
  expect(sheet(ring).multi.bankSpent).toBe(20);
});

test('a personal Web costs a point a day, and lapses when there is none to spare', () => {
  const { person, item, days, sheet } = testWorld();
  const maker = person('Sleepless', {}, { lost: { POW: 196 }, routine: { sleep: 0 } });
  const web = { ...BOLT, type: 'personal' };
  const aura = item(
    'Aura',
    { webs: { a: web, b: { ...web, name: 'Second' }, spent: { ...web, chargesSpent: 1 } } },
    maker,
  );
  expect(decisions(days(2))).toEqual(['Second lapses: Sleepless has no POW to spare.']);
  expect(sheet(maker).lost.POW).toBe(199);
  expect(Object.values(sheet(aura).webs).map(({ state }) => state)).toEqual([
    undefined,
    'lost',
    undefined,
  ]);
});

test('a circle stands while its maker is there to renew it', () => {
  const { person, act, days, sheet, hall, realm, call } = testWorld();
  const maker = person('Warden', { Unity: 70 }, { routine: { sleep: 0 } });
  act('ward', maker, { feet: 20 }, [12, 1, 41]);
  expect(decisions(days(3))).toEqual([]);
  expect(sheet(maker).lost.POW).toBe(4 * 12);
  call('entry.move', { ids: [maker], placeId: realm });
  expect(decisions(days(1))).toEqual(['The Unity circle collapses: Warden is not there.']);
  expect(sheet(hall).wards).toEqual({});
});

test('training stops at the potential, and practice at the cap of an occult skill', () => {
  const { person, days, sheet } = testWorld();
  const id = person(
    'Keen',
    { Shield: 30 },
    {
      stats: { MI: 90, RE: 95 },
      routine: { trains: 'MI', practises: 'Shield', regimen: 'labour' },
    },
  );
  expect(decisions(days(3650))).toEqual([
    'Might is at its potential. Choose something else to train.',
  ]);
  expect(sheet(id)).toMatchObject({ statGains: { MI: 5 }, skills: { Shield: { gained: 30 } } });
  expect(sheet(id).development.LD).toBeGreaterThan(20);
});

test('realms drift, scheduled changes win, and the clock can stop at an event', () => {
  const { call, realm, days, now, get, hall } = testWorld();
  const start = now();
  call('entry.update', { id: realm, set: { details: { drift: { toward: 3, days: 1 } } } });
  call('realm.changeLevel', { id: realm, at: start + 2 * DAY, level: -1, reason: 'Eclipse' });
  call('event.create', {
    events: [
      { name: 'The duel', at: start + 4 * DAY },
      { name: 'Market', at: start + DAY, repeat: 'day', every: 2 },
    ],
  });
  expect(texts(days(30, { stopAtDecision: true }))).toEqual([
    'On the calendar: The duel.',
    'C/O goes from 0 to +1 (drift).',
    'On the calendar: Market.',
    'C/O goes from +1 to −1 (Eclipse).',
    'C/O goes from −1 to 0 (drift).',
    'On the calendar: Market.',
    'C/O goes from 0 to +1 (drift).',
  ]);
  expect(now()).toBe(start + 4 * DAY);
  expect(decisions(days(30, { stopAtDecision: true }))).toEqual([]);
  expect(get(hall).realm.level).toBe(3);

  call('entry.update', { id: realm, set: { details: { drift: { toward: 9 } } } });
  call('system.switch', { id: 'sicarius', on: false });
  days(3);
  expect(get(hall).realm.level).toBe(3);

  const [open] = call('chronicle.notes', {}).notes;
  call('chronicle.settle', { ids: [open.id], settled: true });
  expect(call('chronicle.notes', {}).total).toBe(0);
});

test('however the time is cut up, every entry ends the same, and one advance is one undo', async () => {
  const { call, change, advance, withDatabase, snapshot, now } = testWorld(fillSample);
  call('table.ids', { query: { list: 'roster' } }).forEach((id, index) =>
    change(id, {
      lost: { LIF: 7 * index, POW: 60 - 5 * index, LU: index },
      wounds: { bone: index },
      karm: 3 * index,
      fatigue: 2 * index,
      shield: { absorbs: 9 * index, until: now() + 7777 * index },
      routine: { trains: 'EN', practises: 'Hide', regimen: 'study' },
    }),
  );
  const entries = () =>
    withDatabase((database) => [
      database
        .prepare('SELECT data FROM sheets ORDER BY entry_id, system')
        .pluck()
        .all()
        .map((data) => JSON.parse(data)),
      database.prepare('SELECT entry_id, at, level FROM levels ORDER BY 1, 2').all(),
    ]);
  const [before, span] = [snapshot(), 30 * DAY];
  advance(span);
  const atOnce = entries();
  expect(call('campaign.check', {})).toEqual(SOUND);
  call('history.undo', {});
  expect(snapshot()).toEqual(before);

  const byDays = Array.from({ length: 29 }, (_, day) => (day + 1) * DAY);
  const cuts = fc.uniqueArray(fc.integer({ min: 1, max: span - 1 }), {
    maxLength: 8,
    minLength: 3,
  });
  await fc.assert(
    fc.property(cuts, (instants) => {
      const ends = [...instants.toSorted((a, b) => a - b), span];
      ends.forEach((end, index) => advance(end - (ends[index - 1] ?? 0)));
      expect(entries()).toEqual(atOnce);
      for (const _ of ends) call('history.undo', {});
    }),
    { seed: 4, numRuns: 4, examples: [[byDays]], endOnFailure: true },
  );
}, 60_000);

test('a long advance reports progress, and cancelling it changes nothing', () => {
  let cancel = false;
  const { person, days, snapshot } = testWorld(undefined, {
    onProgress({ label }) {
      if (cancel && label === 'Advancing the clock') throw new Refusal('Cancelled.', 'cancelled');
    },
  });
  person('Hurt', {}, { lost: { LIF: 100 } });
  const before = snapshot();
  cancel = true;
  expect(() => days(800)).toThrow('Cancelled.');
  expect(snapshot()).toEqual(before);
});

test('the clock refuses to run backward or for centuries', () => {
  const { call, now, days } = testWorld();
  expect(() => call('clock.advance', { to: now() })).toThrow('only runs forward');
  expect(() => days(365 * 101)).toThrow('at most 100 years');
  expect(() => call('clock.advance', {})).toThrow('Give either');
});

test('practice takes Engineering no further than Math + 20, where the odds of a rise are nil', () => {
  const { person, days, sheet, change, plan } = testWorld();
  const id = person(
    'Ada',
    { Math: 10, Engineering: 25 },
    { routine: { practises: 'Engineering' } },
  );
  days(365);
  expect(sheet(id).skills.Engineering).toEqual({ bought: 25, gained: 5 });
  change(id, { earned: { Engineering: true } });
  expect(plan('increase', id).values).toEqual({ 'Engineering, %': 0 });
});
