import { expect, test } from 'vitest';
import { animaCampaign } from '../testing.ts';

const SPHINX = { size: 'Enormous', gnosis: 25, presence: 100 };
const lot = (pp, level, soul = false) => ({ name: `Lot ${level}`, pp, level, soul });
const design = (method, pp, level, more = {}) => ({
  artifact: { method, powers: { a: { name: 'Edge', pp, level } }, ...more },
});

test('a body is carved in mixed pieces until nothing is left, and one undo takes a harvest back', () => {
  const { npc, perform, plan, stock, call, snapshot } = animaCampaign();
  const [ada, source] = [npc('Ada'), npc('Sphinx', SPHINX)];
  const before = snapshot();
  // Two Medium pieces: 97 falls in a gap, and 81 gives level 5.
  const report = perform('harvest', ada, { source, piece: 'Medium', pieces: 2 }, [97, 81]);
  expect(stock(ada)).toEqual([[10, 5]]);
  expect(report.until - report.at).toBe(60 * (2 * 2 + 6));
  call('history.undo', {});
  expect(snapshot()).toEqual(before);
  call('history.redo', {});

  expect(plan('harvest', ada, { source, piece: 'Big', pieces: 2 }).obstacle).toBe(
    'What is left makes 1 Big piece.',
  );
  perform('harvest', ada, { source, piece: 'Small' }, [1, 1, 21, 20]);
  expect(stock(ada)).toEqual([
    [10, 5],
    [60, 1],
    [20, 2],
  ]);
  expect(plan('harvest', ada, { source }).obstacle).toMatch(/^Nothing is left of Sphinx/);
});

test('the two carving advantages narrow the gaps and halve the time', () => {
  const { npc, perform, stock } = animaCampaign();
  const ada = npc('Ada', {
    advantages: { a: { name: 'Surgeon’s Hands' }, b: { name: 'Carving Expert' } },
  });
  const report = perform(
    'harvest',
    ada,
    { source: npc('Sphinx', SPHINX), piece: 'Big', pieces: 1 },
    [19],
  );
  expect([stock(ada), report.until - report.at]).toEqual([[[50, 1]], 5 * 60]);
});

test('a broken artifact gives back half its PP and goes to the trash', () => {
  const { npc, item, perform, stock, get } = animaCampaign();
  const [ada, source] = [
    npc('Ada'),
    item('Fang', { basePresence: 75, ...design('occult', 200, 2, { made: true }) }),
  ];
  perform('harvest', ada, { source }, [16]);
  expect([stock(ada), get(source).trashed]).toEqual([[[200, 1]], true]);
});

test('Occult needs materials of the level, spends its spares, and loses all on a failure', () => {
  const { npc, item, perform, plan, stock, sheet, edit, call } = animaCampaign();
  const ada = npc('Ada', { skills: { Occult: 100 }, stock: { a: lot(60, 2), b: lot(500, 3) } });
  const sword = item('Sword', design('occult', 80, 2), ada);
  expect(plan('craft', sword).obstacle).toBe(
    'It takes 80 PP of level 2 materials, and Ada has 60.',
  );
  edit(ada, { stock: { c: { ...lot(150, 2), order: 9 } } });
  perform('craft', sword, { merciful: true }, [49]);
  perform('craft', sword, {}, [49]);
  expect([stock(ada), sheet(sword).artifact.made]).toEqual([
    [
      [500, 3],
      [130, 2],
    ],
    false,
  ]);
  perform('craft', sword, { boost: 'a', steps: 2 }, [50, 95, 96]);
  expect([stock(ada), sheet(sword).artifact.made]).toEqual([[[500, 3]], true]);
  expect(call('chronicle.notes', {}).notes.map(({ text }) => text)).toEqual([
    'Edge surges: raise it by one step.',
  ]);
});

test('Zeon fuels a power only for a maker with the Gift', () => {
  const { npc, item, perform, plan, sheet, edit } = animaCampaign();
  const ada = npc('Ada', { skills: { Alchemy: 200 }, zeon: 120 });
  const ring = item('Ring', design('alchemy', 20, 3), ada);
  edit(ring, { artifact: { powers: { a: { zeon: true } } } });
  expect(plan('craft', ring).obstacle).toBe('Ada needs the Gift to use Zeon.');
  edit(ada, { gift: true });
  expect(perform('craft', ring, { equipment: 40 }, [19]).label).toBe('Ada fails to make Ring');
  expect(sheet(ada).zeon).toBe(20);
});

test('Alchemy doubles PP on the way down', () => {
  const { npc, perform, stock } = animaCampaign();
  const ada = npc('Ada', { skills: { Alchemy: 100 }, stock: { a: lot(40, 3) } });
  perform('transmute', ada, { toLevel: '2', pp: 30 }, [40]);
  expect(stock(ada)).toEqual([
    [10, 3],
    [60, 2],
  ]);
});

test('a hostile level 5 soul can burst its tube, or the artifact', () => {
  const { npc, item, perform, plan, stock, sheet, get } = animaCampaign();
  const ada = npc('Ada', { skills: { Animism: 450 }, soulTubes: 2 });
  const given = { source: npc('Demon', SPHINX), hostility: 40, mr: 100 };
  perform('capture', ada, given, [50, 60]);
  expect([stock(ada), sheet(ada).soulTubes]).toEqual([[], 1]);
  expect(plan('capture', ada, given).warnings).toEqual([
    'The one try at the soul of Demon has been made.',
  ]);
  perform('capture', ada, given, [50, 59]);
  expect(stock(ada)).toEqual([[20, 5]]);
  const sword = item('Sword', design('animism', 20, 5, { hostility: 40 }), ada);
  const report = perform('craft', sword, { mr: 100 }, [50, 60]);
  expect([get(sword).trashed, stock(ada), report.until - report.at]).toEqual([true, [], 300]);
});

test('a runestone takes materials, and passes its power to a host that it weakens', () => {
  const { npc, item, perform, stock, sheet } = animaCampaign();
  const ada = npc('Ada', { skills: { Runes: 250, Forging: 140 }, stock: { a: lot(20, 3) } });
  const [stone, host] = [
    item('Stone', design('runes', 20, 3, { runestone: true }), ada),
    item('Axe'),
  ];
  perform('craft', stone, {}, [1]);
  perform('setStone', stone, { host }, [1]);
  expect(stock(ada)).toEqual([]);
  expect(sheet(host)).toMatchObject({
    fortitude: 7,
    breakage: -2,
    artifact: { made: true, powers: { row1: { name: 'Edge' } } },
  });
});

test('a tattoo costs double, needs Art too, and has to find room', () => {
  const { npc, item, perform, plan, stock, edit } = animaCampaign();
  const ada = npc('Ada', { skills: { Occult: 100, Art: 100 }, stock: { a: lot(100, 1) } });
  const tattoo = (place) => item('Ink', design('occult', 10, 1, { tattoo: { place } }), ada);
  expect(plan('craft', tattoo('Back')).obstacle).toBe('Nobody can tattoo their own back.');
  const first = tattoo('Scalp');
  edit(first, { artifact: { tattoo: { worksCovered: true } } });
  expect(perform('craft', first, { sight: 'Mirror' }, [10, 1]).label).toBe('Ada makes Ink');
  expect(stock(ada)).toEqual([[70, 1]]);
  expect(plan('craft', tattoo('Scalp')).warnings).toEqual([
    'Scalp: 2 tattoos, with room for 1.',
    'Another tattoo gives Edge, and tattoos never stack.',
  ]);
});

test('the book’s bronze sword comes out at −5', () => {
  const { npc, item, perform, sheet } = animaCampaign();
  const sword = item(
    'Sword',
    { forging: { material: 'Bronze' } },
    npc('Sagan', { skills: { Forging: 40 } }),
  );
  perform('prepare', sword, { supply: 'Short' }, [28]);
  perform('forge', sword, { modifier: 70 }, [45]);
  expect(sheet(sword).quality).toBe(-5);
});
