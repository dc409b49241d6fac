import { meanBy, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { ageAt } from '#shared/rules/calendar/date.ts';
import { stepsBetween } from '#shared/rules/systems/sicarius/sheets/realm.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';

const stats = { MI: 50, EN: 50, AG: 50, DX: 50, IN: 50, RE: 50, SP: 50, PE: 50, LU: 50, MAS: 50 };
const levels = (skills) =>
  Object.fromEntries(Object.entries(skills).map(([name, gained]) => [name, { gained }]));

/** Home is at −5 and Far at −3, with one step of appearance between. Each has 200 POW and OCC 25. */
function multiverse() {
  const campaign = testCampaign();
  const { call, add, get } = campaign;
  const home = add('realm', 'Home', { level: -5, details: { techLevel: 30 } });
  const far = add('realm', 'Far', { level: -3, details: { techLevel: 31 } });
  const sheetOf = (id) => get(id).sheets.sicarius;
  return {
    ...campaign,
    home,
    far,
    sheetOf,
    npc: (name, placeId, skills = {}, more = {}) =>
      add('npc', name, {
        placeId,
        sheets: { sicarius: { stats, powRoll: 50, skills: levels(skills), ...more } },
      }),
    plan: (deed, actorId, given) => call('deed.plan', { deed: `sicarius.${deed}`, actorId, given }),
    act(deed, actorId, given, rolls = [], seed = 1) {
      const { reportId } = call('deed.perform', {
        deed: `sicarius.${deed}`,
        actorId,
        given,
        rolls,
        seed,
      });
      const { label, at, until } = call('chronicle.get', { id: reportId });
      return { label, seconds: until - at, notes: call('chronicle.notes', { reportId }).notes };
    },
    realmOf: (id) => get(id).realm.name,
    spent: (id) => sheetOf(id).lost.POW ?? 0,
    steps: (one, other) =>
      stepsBetween(
        ...[one, other].map((id) => call('realm.list', {}).find((realm) => realm.id === id)),
      ).value,
  };
}

const figures = (form) =>
  Object.fromEntries(form.figures.map(({ label, value }) => [label, value]));

test('a Shift moves those who are there, books POW and time, and undoes as one step', () => {
  const { call, add, npc, home, far, act, plan, realmOf, spent, snapshot } = multiverse();
  const elsewhere = add('realm', 'Elsewhere');
  const ids = [
    npc('Guide', home, { Shift: 30, Prime: 60 }),
    npc('Friend', home),
    npc('Absent', elsewhere),
  ];
  const party = add('group', 'Party', { placeId: home });
  call('relation.add', { ids, type: 'member', otherId: party });
  const before = snapshot();
  expect(plan('journey', ids[0], { to: far }).warnings.at(-1)).toContain('left behind: Absent');

  expect(act('journey', ids[0], { to: far }, [61]).label).toBe('Guide fails to leave Home');
  call('history.undo', {});
  const trip = act('journey', ids[0], { to: far }, [60, 4, 10, 5, 90, 6, 10, 7, 10]);
  expect(trip).toMatchObject({ label: 'Guide, with Party, crosses to Far', seconds: 4 * 60 });
  expect([party, ...ids].map(realmOf)).toEqual(['Far', 'Far', 'Far', 'Elsewhere']);
  expect(spent(ids[0])).toBe(22);
  call('history.undo', {});
  expect(snapshot()).toEqual(before);
});

test.each(['Breach', 'Anark'])('a mishap by %s strands them as far along as they got', (way) => {
  const { call, add, get, npc, home, act, steps } = multiverse();
  const deep = add('realm', 'Deep', { level: 5, details: { techLevel: 20 } });
  const id = npc('Guide', home, { Shift: 50, Anark: 50 });
  const rolls = { Breach: [9, 10, 50, 9, 10, 6, 1], Anark: [10, 10, 20, 1] }[way];
  const { label, notes } = act('journey', id, { to: deep, way }, rolls);
  expect(label).toBe('Guide is halted 16 steps short of Deep');
  expect(notes[0]).toMatchObject({ decision: 'open', text: expect.stringContaining('Bad ground') });
  const wayside = get(id).realm.id;
  expect([steps(home, wayside), steps(wayside, deep)]).toEqual([4, 16]);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('a traveller stops at the POW that they keep back', () => {
  const { npc, home, far, act, spent } = multiverse();
  const id = npc('Guide', home, { Shift: 30 });
  expect(act('journey', id, { to: far, keep: 188 }, [10, 10, 3]).label).toContain('2 steps short');
  expect(spent(id)).toBe(12);
});

function gatekeeper(more = {}) {
  const world = multiverse();
  const design = { effects: { 'Exemplaris: Gateway': true }, use: 'gateway', multiplier: 5 };
  const spell = world.add('spell', 'Door', {
    sheets: { sicarius: { ...design, foundation: { 'V1 Word': 1 } } },
  });
  return {
    ...world,
    id: world.npc('Mage', world.home, { Exemplaris: 40 }, { spells: { [spell]: {} }, ...more }),
  };
}

test('a Gateway is cast at just the steps, and its forecast agrees with the deed', () => {
  const { call, add, id, far, act, plan, spent, realmOf } = gatekeeper({ overrides: { POW: 195 } });
  const forecast = figures(plan('journey', id, { to: far }));
  expect(forecast['Casting chance']).toBe(41);
  const trips = range(120).map((seed) => {
    act('journey', id, { to: far }, [], seed);
    const trip = { arrived: realmOf(id) === 'Far', pow: spent(id) };
    call('history.undo', {});
    return trip;
  });
  expect(Math.min(...trips.filter(({ arrived }) => arrived).map(({ pow }) => pow))).toBe(160);
  const arrivals = meanBy(trips, ({ arrived }) => (arrived ? 100 : 0));
  expect(Math.abs(arrivals - forecast['Arrives, %'])).toBeLessThan(11);
  const beyond = add('realm', 'Beyond', { level: 1 });
  expect(plan('journey', id, { to: beyond }).obstacle).toBe('Door reaches only 5 steps.');
});

test('the comparison gives odds for the ways that are open, and a reason for the others', () => {
  const { call, npc, home, far } = multiverse();
  const actorId = npc('Guide', home, { Shift: 30 });
  const { ways } = call('world.inquire', {
    inquiry: 'sicarius.ways',
    actorId,
    given: { toId: far },
  });
  expect(ways.map(({ forecast, notes }) => forecast?.chance.value ?? notes[0])).toEqual([
    60,
    50,
    'Guide has no skill in Anark.',
    'Guide has no Gateway spell in memory.',
  ]);
});

test('a summoning pays for the door, the mass and the Command, and can be reversed', () => {
  const { npc, home, far, act, plan, realmOf, spent } = multiverse();
  const id = npc('Summoner', home, { Summoning: 50, Command: 40 });
  const beings = [npc('Meek', far), npc('Proud', far)];
  const given = { beings, command: true, boost: 20 };
  expect(figures(plan('summonBeings', id, given))).toMatchObject({
    'Summoning chance': 77 - 3,
    'Command chance': 66 + 20 - 50,
    'POW in all': 6 + 10 + 2 + 40,
  });
  expect(act('summonBeings', id, given, [74, 36, 37])).toMatchObject({
    label: 'Summoner summons Meek',
    seconds: 62,
  });
  expect([...beings.map(realmOf), spent(id)]).toEqual(['Home', 'Far', 6 + 5 + 2 + 40]);
  expect(plan('sendBack', id, { beings }).obstacle).toBe(
    'Proud was not summoned from a known realm.',
  );
  act('sendBack', id, { beings: [beings[0]] }, [10]);
  expect(realmOf(beings[0])).toBe('Far');
});

test("a Summoner's hiding comes off summonings for a day, and is tried once in it", () => {
  const { call, npc, home, far, act, plan } = multiverse();
  const [seeker, hider] = [home, far].map((realm) => npc('Summoner', realm, { Summoning: 50 }));
  const chance = () =>
    figures(plan('summonBeings', seeker, { beings: [hider] }))['Summoning chance'];
  act('hideFromSummoning', hider, {}, [4, 47]);
  expect(chance()).toBe(74 - 30);
  expect(plan('hideFromSummoning', hider, {}).obstacle).toContain('already tried');
  call('clock.advance', { seconds: 86_400 });
  expect(chance()).toBe(74);
});

test('beings of a kind join the roster, and a held thing has to be won', () => {
  const { call, add, get, npc, home, far, act, spent } = multiverse();
  const [id, owner] = [npc('Summoner', home, { Summoning: 50 }), npc('Owner', far)];
  act('summonKind', id, { species: 'Wolf', count: 2, from: far }, [10]);
  const wolf = get(call('search', { text: 'Wolf 2' })[0].id);
  expect([wolf.realm.id, wolf.origin.id, wolf.sheets.sicarius.summonedFrom]).toEqual([
    home,
    far,
    far,
  ]);
  call('history.undo', {});

  const item = add('item', 'Sword', { placeId: owner });
  act('summonThing', id, { item }, [10, 15, 8, 9, 30, 30]);
  expect([get(item).path[0].id, spent(id), spent(owner)]).toEqual([owner, 7 + 15 + 8, 9]);
  act('summonThing', id, { item }, [10, 15, 8, 9, 29, 30]);
  expect(get(item).path[0].id).toBe(id);
  act('spiritAway', id, { item, to: far }, [10]);
  expect(get(item).path[0].id).toBe(far);
});

test('a summoned being’s age is in the years of the campaign’s calendar', () => {
  const ageWith = (days) => {
    const { call, get, npc, home, far, act } = multiverse();
    const { definition } = structuredClone(call('calendar.list', {}).main);
    for (const month of definition.months) month.days = days;
    call('calendar.update', { realmId: null, definition, keep: 'dates' });
    const id = npc('Summoner', home, { Summoning: 50 });
    act('summonKind', id, { species: 'Human', count: 1, from: far }, [10], 1);
    const [being] = call('search', { text: 'tag:summoned' });
    const { now, main } = call('calendar.list', {});
    return ageAt(get(being.id).details.bornAt, now, main);
  };
  expect(ageWith(30)).toBeGreaterThan(10);
  expect(ageWith(10)).toBe(ageWith(30));
});

test("the book's earthquake takes 141 CT and 700 POW, and earns Karm", () => {
  const { add, npc, act, spent, sheetOf } = multiverse();
  const overrides = { POW: 1000, 'rank.Summoning': 76 };
  const id = npc('Katuah', add('realm', 'Still', { level: 0 }), {}, { overrides });
  const given = { what: 'A quake', likelihood: 'Extremely rare', area: '1 mile' };
  expect(act('summonEvent', id, given, [36]).seconds).toBe(141 * 20);
  expect([spent(id), sheetOf(id).karm]).toEqual([700, 14]);
});

test('a generated realm lies exactly as far away as was asked, on the side that was asked', () => {
  const { call, add, act, steps } = multiverse();
  const edge = add('realm', 'Edge', { level: 48, details: { techLevel: 3 } });
  for (const [seed, away] of [1, 2, 7, 40, 500].entries()) {
    for (const [leaning, sign] of [
      ['Towards Order', -1],
      ['Towards Chaos', 1],
      ['The same C/O', 0],
    ]) {
      act('newRealm', edge, { steps: away, leaning, name: 'Found' }, [], seed);
      const found = call('realm.list', {}).find(({ name }) => name === 'Found');
      expect([steps(edge, found.id), Math.sign(found.level - 48)]).toEqual([away, sign]);
      call('history.undo', {});
    }
  }
});

test('the expected POW, time and hazard of a Gateway agree with many journeys', () => {
  const { call, id, far, act, plan, spent } = gatekeeper({
    karm: 20,
    overrides: { POW: 5000, LIF: 5000 },
  });
  const forecast = figures(plan('journey', id, { to: far }));
  const trips = range(300).map((seed) => {
    const { seconds, notes } = act('journey', id, { to: far }, [], seed);
    const trip = { seconds, pow: spent(id), anomaly: notes.some(({ decision }) => decision) };
    call('history.undo', {});
    return trip;
  });
  const off = (label, read) => Math.abs(meanBy(trips, read) / Number(forecast[label]) - 1);
  // An anomaly can cost POW of its own, which the forecast leaves out.
  expect(off('Expected POW', ({ pow }) => pow)).toBeLessThan(0.06);
  expect(off('Expected CT', ({ seconds }) => seconds / 20)).toBeLessThan(0.12);
  expect(off('Mishap, %', ({ anomaly }) => (anomaly ? 100 : 0))).toBeLessThan(0.18);
}, 60_000);

test('a Gateway draws on a POW source before its caster', () => {
  const { add, id, home, far, act, plan, spent, sheetOf, realmOf } = gatekeeper({
    lost: { POW: 120 },
  });
  const source = add('place', 'Well', {
    placeId: home,
    sheets: { sicarius: { source: { size: 100 } } },
  });
  expect(plan('journey', id, { to: far }).obstacle).toBe('It takes 160 POW, and Mage has 80.');
  act('journey', id, { to: far, source }, [10]);
  expect([realmOf(id), sheetOf(source).source.spent, spent(id)]).toEqual(['Far', 100, 180]);
});

test('a Summoner buys Command with no door open, and another Summoner pays to resist', () => {
  const { npc, home, act, plan, spent } = multiverse();
  const id = npc('Summoner', home, { Summoning: 50, Command: 40 });
  const [meek, rival] = [npc('Meek', home), npc('Rival', home, { Summoning: 25 })];
  const chance = (target) => figures(plan('compel', id, { target, boost: 30 }))['Command chance'];
  expect([chance(meek), chance(rival)]).toEqual([46, 46 - 51]);
  expect(plan('compel', id, { target: meek, boost: 78 }).obstacle).toContain('at most 77');
  expect(act('compel', id, { target: meek, boost: 30 }, [46]).label).toBe('Summoner commands Meek');
  expect(act('compel', id, { target: rival, boost: 30 }, [7, 6]).label).toContain('fails');
  expect([id, rival].map(spent)).toEqual([120, 7]);
});

test('a willing being pulls the Summoner and a guest across, at the Summoner’s cost', () => {
  const { add, npc, home, far, act, plan, get, spent } = multiverse();
  const inn = add('place', 'Inn', { placeId: far });
  const [id, guest, host] = [
    npc('Summoner', home, { Summoning: 50 }),
    npc('Guest', home),
    npc('Host', inn),
  ];
  expect(plan('pulledAcross', id, { host, guests: [host] }).obstacle).toBe('Host is not here.');
  expect(act('pulledAcross', id, { host, guests: [guest] }, [50]).label).toBe(
    'Host pulls Summoner across',
  );
  for (const one of [id, guest]) expect(get(one).path).toEqual(get(host).path);
  expect([id, host].map(spent)).toEqual([2 * 3 + 10 + 2, 0]);
});

test.each([
  ['Shift', 'Prime', [1, 95, 6, 1, 95, 90, 1, 6, 1, 6, 1, 6]],
  ['Anark', 'Anark', [95, 6, 2, 95, 90, 2, 6, 90]],
])('a journey by %s with a twisted rune backfires on a roll under the miss', (way, rune, rolls) => {
  const { npc, home, far, act, plan, realmOf } = multiverse();
  const id = npc('Guide', home, { [way]: 30 }, { runes: { [rune]: { twisted: true } } });
  expect(plan('journey', id, { to: far, way }).warnings[0]).toContain('can backfire');
  const { notes } = act('journey', id, { to: far, way }, rolls);
  expect(notes.filter(({ decision }) => decision).map(({ text }) => text)).toEqual([
    `The twisted ${rune} backfires. Rule on the opposite of what was meant.`,
  ]);
  expect(realmOf(id)).toBe('Far');
});
