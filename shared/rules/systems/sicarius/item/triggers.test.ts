import { expect, test } from 'vitest';
import { testWorld } from '#electron/features/world/testing.ts';
import { fight } from '../fighting/testing.ts';
import { itemSheet } from '../sheets/item.ts';

const MEND = {
  name: 'Mend',
  effects: { 'Corpus: Healing': true },
  multiplier: 2,
  HSR: 60,
  trigger: 'event',
  woundedTo: 100,
  source: 'regenerating',
  usesPerDay: 2,
};

/** She has 230 LIF, and keeps the ring in a bag. */
function wearer(web = {}) {
  const world = testWorld();
  const ann = world.person('Ann');
  const ring = world.item('Ring', { webs: { a: { ...MEND, ...web } } }, world.item('Bag', {}, ann));
  return {
    ...world,
    harm: (given: object, rolls: number[] = []) => world.act('harm', ann, given, rolls),
    state: () => [world.sheet(ann).lost.LIF ?? 0, world.sheet(ring).webs.a.chargesSpent ?? 0],
  };
}

test('a wound sets off the Web of its holder, in the same undo step, until it has no charge', () => {
  const { harm, state, call } = wearer();
  expect(harm({ damage: 50 }, [50])).toContain('The wound sets off Mend.');
  expect(state()).toEqual([30, 1]);
  call('history.undo', {});
  expect(state()).toEqual([0, 0]);
  for (const rolls of [[50], [50], []]) harm({ damage: 50 }, rolls);
  expect(state()).toEqual([110, 2]);
});

test('a Web that fails tries again at the next wound', () => {
  const { harm, state } = wearer();
  expect(harm({ damage: 10 }, [61])).toContain('Mend fails by 1.');
  harm({ damage: 10 }, [50]);
  expect(state()).toEqual([0, 1]);
});

test('a Web waits for its share of LIF, and wakes one who has fallen', () => {
  const { harm, state } = wearer({ woundedTo: 50 });
  harm({ damage: 114 });
  harm({ damage: 1 }, [60]);
  harm({ damage: 120 }, [40]);
  expect(state()).toEqual([195, 2]);
});

test.each([
  ['an attack on POW', {}, { type: 'POW' }],
  ['a death', {}, { damage: 5000 }],
  ['a wound, once its trigger is a word', { trigger: 'verbal' }, {}],
  ['a wound, if it waits for another event', { woundedTo: undefined }, {}],
])('a Web is not set off by %s', (_, web, given) => {
  expect(wearer(web).harm(given)).not.toContain('Mend');
});

test.each([
  [{ source: 'drain' }, 'Release it if its user is willing to pay.'],
  [{ effects: { 'Corpus: Destroy': true } }, 'Release it at the target of your choice.'],
  [{ HSR: undefined }, 'Mend stays still. Mend has no HSR'],
])('a Web of %j keeps its charge, and says why', (web, words) => {
  const { harm, state } = wearer(web);
  expect(harm({ damage: 10 })).toContain(words);
  expect(state()).toEqual([10, 0]);
});

test('in a fight, a wound sets it off without an action, and bleeding does not', () => {
  const sheet = itemSheet.parse({ webs: { a: MEND } });
  const { move, turn, lost, who, log } = fight({
    Ann: { belongings: [{ id: 7, kind: 'item', name: 'Ring', sheet }], own: { bleeding: 3 } },
    Bo: {},
  });
  const { next } = who('Ann').own;
  move('Ann', 'hurt', [50], { amount: 30, kind: 'Past armour' });
  expect([lost('Ann'), who('Ann').own.next]).toEqual([10, next]);
  while (!log.includes('Ann bleeds.')) {
    turn('Bo', 'wait');
    turn('Ann', 'wait');
  }
  expect(lost('Ann')).toBe(13);
});
