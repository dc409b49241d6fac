import { mean, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { testWorld } from '#electron/features/world/testing.ts';

/** The spell costs 30 × 2 = 60 POW, and as a device with a word and a cell 720. */
const GLOW = {
  name: 'Glow',
  effects: { 'Omnis Vis: Summon': true },
  range: '5 feet',
  source: 'cell',
};

function forge(web = {}, more = {}) {
  const world = testWorld();
  const maker = world.person('Maker', { 'Omnis Vis': 60, Web: 70, Channel: 80 });
  const lamp = world.item('Lamp', { webs: { a: { ...GLOW, ...web } }, ...more }, maker);
  return { ...world, maker, lamp, web: () => world.sheet(lamp).webs.a };
}

test('a Web goes from design through forming, investing and a failed casting to use', () => {
  const { maker, lamp, act, plan, days, web, sheet } = forge({ state: 'designed' });
  expect(plan('release', lamp).obstacle).toMatch('nothing to choose from');
  act('form', lamp, {}, [80, 7]);
  expect([web().state, sheet(maker).lost.POW]).toEqual(['designed', 7]);
  act('form', lamp, {}, [40]);
  act('invest', lamp, { pow: 100 }, []);
  expect([web().making.invested, sheet(maker).lost.POW]).toEqual([100, 127]);

  expect(days(30, { stopAtDecision: true })[0].text).toBe(
    'Glow has all its POW, and waits for the casting roll.',
  );
  expect(plan('complete', lamp).values).toMatchObject({ 'Casting chance': 80, Karm: 1 });
  act('complete', lamp, {}, [95]);
  expect(web().making.invested).toBe(705);
  days(1);
  act('complete', lamp, {}, [10]);
  expect(plan('release', lamp, { link: 90 }).values).toEqual({ 'Chance to fire': 50 });
  expect(sheet(maker).karm).toBe(1);
  days(1);
  expect(sheet(maker).routine).toEqual({});
});

test('an idle investment bleeds, and helpers and a source fill it sooner', () => {
  const { maker, lamp, days, web, change, person, hall } = forge({ source: 'regenerating' });
  change(lamp, { webs: { a: { making: { makerId: maker, invested: 1000 } } } });
  const gainOver = (count) => {
    const before = web().making.invested;
    days(count);
    return (web().making.invested - before) / count;
  };
  expect(gainOver(60)).toBeCloseTo(-5.5, -0.3);
  change(hall, { source: { size: 100, perDay: 100 } });
  change(lamp, { webs: { a: { making: { sourceId: hall } } } });
  expect(gainOver(10)).toSatisfy((gain) => gain > 80 && gain < 100);
  person('Helper', { Channel: 140 }, { routine: { itemId: lamp } });
  expect(gainOver(10)).toSatisfy((gain) => gain > 125 && gain < 175);
});

test('a failed release loses the use only at or under half the miss, and a cell is recharged by Channel', () => {
  const { lamp, act, plan, web, maker, sheet } = forge({ HSR: 50 });
  act('release', lamp, {}, [90, 21]);
  expect(web().chargesSpent).toBe(0);
  act('release', lamp, {}, [90, 20]);
  expect(plan('release', lamp).obstacle).toBe('Glow has no charge left.');
  expect(act('recharge', lamp, {}, [72, 1])).toContain('Glow holds 40 of 60 POW.');
  expect(act('recharge', lamp, {}, [10, 1])).toContain('Glow is charged.');
  expect([web().chargesSpent, sheet(maker).lost.POW]).toEqual([0, 30 + 60 + 30 + 30]);
});

test('a drain needs a user and 3d10 POW, and only a permanent one opens again', () => {
  const { lamp, act, plan, maker, sheet, change } = forge({
    HSR: 90,
    source: 'drain',
    duration: 'Permanent',
  });
  expect(plan('release', lamp, { user: [] }).obstacle).toBe('A drain needs a willing user.');
  act('release', lamp, {}, [50, 17]);
  change(lamp, { webs: { a: { duration: 'Instant' } } });
  act('release', lamp, {}, [50, 3]);
  expect(sheet(maker).lost.POW).toBe(20);
  expect(plan('release', lamp).obstacle).toMatch('no charge left');
});

test('a failed matrix loses half, a failed bank ruins both, and spells draw on the bank', () => {
  const { lamp, act, plan, sheet, change, item, maker } = forge(
    { type: 'multi', state: 'designed' },
    { multi: { slots: 1, bank: 100, state: 'designed' } },
  );
  const source = item('Well', { source: { size: 100_000 } });
  const fill = () => act('invest', lamp, { source }, []);
  expect(plan('form', lamp, { work: 'a' }).obstacle).toMatch('has to be finished first');
  act('form', lamp, { daily: false }, []);
  fill();
  act('complete', lamp, {}, [90]);
  expect(sheet(lamp).multi.making.invested).toBe(50);
  for (const roll of [10, 90]) {
    fill();
    act('complete', lamp, {}, [roll]);
  }
  expect(sheet(lamp).multi.making).toEqual({ makerId: maker, invested: 0 });
  for (const _ of ['matrix', 'bank']) {
    fill();
    act('complete', lamp, {}, [10]);
  }
  act('form', lamp, { work: 'a', daily: false }, []);
  fill();
  act('complete', lamp, {}, [10]);
  expect(sheet(source).source.spent).toBe(100 + 50 + 2000 + 100 + 2000 + 120);
  expect(act('release', lamp, {}, [10])).toContain('The bank holds 40 POW.');
  expect(plan('release', lamp).obstacle).toBe('It draws 60 POW, and the bank holds 40.');
  change(lamp, { webs: { b: { ...GLOW, type: 'multi', state: 'designed' } } });
  expect(plan('form', lamp, { work: 'b' }).obstacle).toMatch('Every slot');
});

test('the forge names who can make a Web and where, and its days match making it', () => {
  const { lamp, maker, person, add, call, act, days, now, web, change } = forge({
    state: 'designed',
    multiplier: 4,
  });
  change(maker, { overrides: { 'rank.Omnis Vis': 30 } });
  person('No Web skill', { 'Omnis Vis': 90 });
  person('Too green', { 'Omnis Vis': 29, Web: 90 });
  const wild = add('realm', 'Wild', { level: 30 });
  const { candidates } = call('world.inquire', {
    inquiry: 'sicarius.makers',
    actorId: lamp,
    given: { webId: 'a' },
  });
  expect(candidates).toMatchObject([
    {
      id: maker,
      daily: { value: 110 },
      here: { casting: { value: 50 } },
      best: { realm: { id: wild }, casting: { value: 80 } },
    },
  ]);

  const spans = range(25).map((seed) => {
    days(3);
    change(maker, {
      karm: null,
      lost: { LIF: null, POW: 90 },
      development: { PD: null },
      skills: { 'Omnis Vis': { gained: null } },
    });
    act('form', lamp, {}, [10]);
    const start = now();
    for (let tries = 0; web().making; tries++) {
      days(100, { stopAtDecision: true, seed });
      call('deed.perform', { deed: 'sicarius.complete', actorId: lamp, seed: 100 * seed + tries });
    }
    return (now() - start) / 86_400;
  });
  expect(Math.abs(mean(spans) - candidates[0].here.days.value)).toBeLessThan(1.5);
}, 60_000);

test('a personal Web past its maker’s limit is warned of before it is formed', () => {
  const { person, item, plan, change } = testWorld();
  const maker = person('Mara', { Web: 90, Exemplaris: 90 });
  const web = {
    name: 'Door',
    type: 'personal',
    state: 'designed',
    effects: { 'Exemplaris: Gateway': true },
  };
  const ring = item('Ring', { webs: { a: web } }, maker);
  expect(plan('form', ring)).toMatchObject({ warnings: [], figures: [{}, {}] });
  change(maker, { overrides: { personalWebs: 0 } });
  expect(plan('form', ring).warnings).toEqual(['Mara can keep only 0 personal Webs.']);
});

test('a personal Web with no maker is kept up by its holder, even from inside a bag', () => {
  const { person, item, days, sheet } = testWorld();
  const holder = person('Mara', {}, { routine: { sleep: 0 } });
  item('Ring', { webs: { a: { name: 'Ward', type: 'personal' } } }, item('Bag', {}, holder));
  days(2);
  expect(sheet(holder).lost.POW).toBe(2);
});
