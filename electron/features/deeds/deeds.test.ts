import { expect, test } from 'vitest';
import { KINDS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';
import { testWorld } from '#electron/features/world/testing.ts';

test('real dice are asked for one throw at a time, and nothing is booked until the last', () => {
  const { person, call, snapshot, sheet, now, restart } = testWorld();
  const actorId = person('Tanya', { Shield: 70 });
  const perform = (rolls) =>
    call('deed.perform', { deed: 'sicarius.shield', actorId, rolls, askForDice: true });
  const [before, start] = [snapshot(), now()];
  expect(perform([]).wanted).toEqual({ label: 'Shield', sides: 100, count: 1 });
  expect(perform([97]).wanted.label).toBe('Shield, again');
  expect(perform([97, 20]).wanted).toEqual({ label: 'POW for the failure', sides: 10, count: 1 });
  expect(() => perform([97, 20, 11])).toThrow('1d10 cannot show 11');
  expect(() => perform([30, 4])).toThrow('It takes 1 of the 2 rolls');
  expect(snapshot()).toEqual(before);

  const { reportId } = perform([97, 20, 4]);
  restart();
  expect(sheet(actorId).lost.POW).toBe(4);
  expect(call('chronicle.list', { entryId: actorId }).reports).toMatchObject([
    { id: reportId, label: 'Tanya fails to raise a Shield', at: start, until: start + 20 },
  ]);
  expect(call('history.undo', {})).toBe('Tanya fails to raise a Shield');
  expect(snapshot()).toEqual(before);
  expect(call('chronicle.get', { id: reportId })).toBeNull();
});

test('what stands in the way is named, in the form and when it is tried anyway', () => {
  const { person, plan, act, add, hall } = testWorld();
  const id = person('Tanya', { Shield: 70, 'PSI Assault': 50 });
  expect(plan('shield', id, { extra: 500 }).obstacle).toBe('It takes 560 POW, and Tanya has 200.');
  expect(plan('shield', id, { extra: -1 }).obstacle).toMatch('Extra POW must be a whole number');
  expect(plan('shield', id, { target: hall }).obstacle).toMatch('Hall is the wrong kind');
  expect(plan('shield', id, { target: add('npc', 'Blank') }).obstacle).toMatch('Blank has no MAS');
  expect(plan('meditate', id).obstacle).toBe('Tanya has no skill in Meditate.');
  expect(() => act('psiAssault', id, {}, [])).toThrow('Choose: Target.');
  expect(() => plan('shield', id, { extras: 1 })).toThrow('no question named "extras"');
  expect(() => plan('shield', hall)).toThrow('Hall has no deed named');
});

test('every deed that the sample offers is done or refused, never a fault, and undoes', () => {
  const { call, snapshot } = testCampaign(fillSample);
  const idsOf = (list) => call('table.ids', { query: { list } });
  const before = snapshot();
  const tries = new Map();
  let steps = 0;
  for (const actorId of ['roster', 'items', 'places', 'realms', 'factions'].flatMap(idsOf)) {
    for (const { id: deed } of call('deed.list', { actorId })) {
      if (tries.set(deed, (tries.get(deed) ?? 0) + 1).get(deed) > 3) continue;
      const given = {};
      for (let asked = 0; asked < 4; asked++) {
        const { controls, obstacle } = call('deed.plan', { deed, actorId, given });
        const open = controls.at(-1);
        if (!obstacle || open?.type !== 'entries') break;
        given[open.key] = idsOf(KINDS[open.kinds[0]].list).slice(asked, asked + 1);
      }
      try {
        call('deed.perform', { deed, actorId, given, seed: steps });
        steps++;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
  }
  expect(steps).toBeGreaterThan(40);
  expect(call('campaign.check', {})).toEqual(SOUND);
  while (call('campaign.get', {}).undo) call('history.undo', {});
  expect(snapshot()).toEqual(before);
}, 60_000);

test.each(['psiAssault', 'mindGrapple', 'channel', 'compel'])(
  '%s is not aimed at oneself or at the dead',
  (deed) => {
    const { person, plan } = testWorld();
    const id = person('Mara', {
      'PSI Assault': 90,
      'Mind Grapple': 90,
      Channel: 90,
      Summoning: 90,
    });
    const corpse = person('Tam', {}, { lost: { POW: 300 } });
    expect(plan(deed, id, { target: id }).obstacle).toContain('choose someone other than Mara.');
    expect(plan(deed, id, { target: corpse }).obstacle).toBe('Tam is dead.');
  },
);

test('an answer that went to the trash keeps its control, to be chosen again', () => {
  const { person, plan, call } = testWorld();
  const [id, target] = [person('Mara', { Channel: 90 }), person('Tam')];
  call('trash.add', { ids: [target] });
  expect(plan('channel', id, { target })).toMatchObject({
    controls: [{ key: 'target', value: [] }],
    obstacle: 'Target: a chosen entry is gone or in the trash.',
  });
});

test('a holder with no stats stands in the way before any die is thrown, and one who is out cold lets go', () => {
  const { person, add, item, plan, act, hall } = testWorld();
  const id = person('Mara', { Summoning: 90 });
  const blank = item('Ring', {}, add('npc', 'Stranger', { placeId: hall }));
  expect(plan('summonThing', id, { item: blank }).obstacle).toContain('Stranger has no SP');
  const dropped = item('Key', {}, person('Sleeper', {}, { lost: { LIF: 240 } }));
  expect(act('summonThing', id, { item: dropped }, [10])).not.toContain('hold of it');
});

test('whoever is chosen from another realm brings a warning, unless the deed reaches that far', () => {
  const { person, add, plan } = testWorld();
  const id = person('Mara', { Shield: 90, Channel: 90 });
  const target = person('Tam', {}, {}, { placeId: add('realm', 'Far', { level: 3 }) });
  expect(plan('shield', id, { target }).warnings).toEqual(['Tam is in another realm: Far.']);
  expect(plan('shield', id, { target: person('Near') }).warnings).toEqual([]);
  const far = plan('channel', id, { target, link: 50 });
  expect([far.obstacle, far.warnings]).toEqual([undefined, []]);
});

test('in every system, what is in a bag is still held', () => {
  const { call, add, person } = testWorld();
  for (const id of ['energy', 'anima']) call('system.switch', { id, on: true });
  const actorId = person('Mara');
  call('system.addSheet', { id: actorId, system: 'energy' });
  const placeId = add('item', 'Bag', { placeId: actorId });
  add('item', 'Book', {
    placeId,
    sheets: { energy: { spells: { a: { name: 'Bolt', order: 1 } } } },
  });
  const sword = add('item', 'Sword', { placeId, sheets: { anima: { exo: {} } } });
  expect(call('deed.plan', { deed: 'energy.cast', actorId }).controls[0]).toMatchObject({
    options: [{ label: 'Bolt (Book)' }],
  });
  expect(call('deed.plan', { deed: 'anima.bind', actorId: sword }).obstacle).toBeUndefined();
});

test('a real 00 is a hundred, and the 0 of a d10 is ten', () => {
  const { person, call } = testWorld();
  const actorId = person('Tanya', { Shield: 70 });
  const perform = (rolls) =>
    call('deed.perform', { deed: 'sicarius.shield', actorId, rolls, askForDice: true });
  expect(perform([0]).rolled).toMatchObject([{ total: 100 }]);
  const { reportId } = perform([97, 20, 0]);
  expect(call('chronicle.get', { id: reportId }).dice.at(-1)).toMatchObject({
    sides: 10,
    total: 10,
  });
});
