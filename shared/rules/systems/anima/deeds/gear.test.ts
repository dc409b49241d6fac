import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { animaCampaign } from '../testing.ts';

test('a demon knocks out a weaker will until the clock wakes it', () => {
  const { npc, item, perform, plan, sheet, wait } = animaCampaign();
  const ada = npc('Ada', { stats: { WP: 6 } });
  const blade = item('Blade', { demonic: {} }, ada);
  perform('struggle', blade, {}, [8, 5, 4]);
  expect(sheet(blade).demonic).toMatchObject({ startingWp: 8, hold: 'Unconscious' });
  expect(plan('struggle', blade).figures.map(({ value }) => value)).toEqual([28, 28]);
  wait(3 * HOUR - 1);
  expect(sheet(ada).wakesAt).toBeDefined();
  wait(1);
  expect(sheet(ada).wakesAt).toBeUndefined();
});

test('demons of one bearer fight over a soul, unless it is too thin for them', () => {
  const { npc, item, perform, sheet } = animaCampaign();
  const ada = npc('Ada');
  const demon = (soulDp) => item('Demon', { demonic: { startingWp: 5, soulDp } }, ada);
  const [blade, helm, sated] = [demon(0), demon(195), demon(900)];
  perform('feed', blade, { victim: npc('Guard', { level: 2 }) }, [3, 9]);
  expect([blade, helm, sated].map((id) => sheet(id).demonic.soulDp)).toEqual([0, 200, 900]);
});

test.each([1, 8])('Exo-Equip reforms and regains its quality alike in %i advances', (advances) => {
  const { npc, item, perform, plan, sheet, wait } = animaCampaign();
  const ada = npc('Ada', { level: 2, ki: { STR: 4 } });
  const sword = item(
    'Sword',
    { quality: 10, exo: { fusion: 'Higher', perks: { 'Attack +5': 1 } } },
    ada,
  );
  perform('bind', sword);
  perform('damage', sword, { harm: 'Breaks' });
  expect(sheet(ada)).toMatchObject({ sacrificed: 30, ki: { STR: 1 } });
  expect(plan('manifest', sword).obstacle).toBe('Sword is broken, and has yet to reform.');
  for (let n = 0; n < advances; n++) wait((10 * HOUR) / advances);
  expect(sheet(sword).exo).toMatchObject({ broken: false, lostQuality: 5 });
  wait(3 * DAY);
  expect([sheet(sword).exo.lostQuality, sheet(sword).exo.mendsAt, sheet(ada).sacrificed]).toEqual([
    0,
    undefined,
    0,
  ]);
  perform('damage', sword, { harm: 'Breaks' });
  expect(sheet(sword).exo.boundAt).toBeUndefined();
});

test('a second Arcane weapon is flagged before the ritual', () => {
  const { npc, item, plan } = animaCampaign();
  const ada = npc('Ada');
  item('First', { exo: { fusion: 'Arcane', boundAt: 1 } }, ada);
  expect(plan('bind', item('Second', { exo: { fusion: 'Arcane' } }, ada)).warnings).toEqual([
    'The owner can have only one Arcane weapon and one Arcane armour.',
  ]);
});

test('a mecha is built no higher than its design allows', () => {
  const { npc, item, perform, plan, sheet } = animaCampaign();
  const suit = item(
    'Suit',
    { mecha: { material: 'Iron' } },
    npc('Ada', { skills: { Design: 100, Forging: 80 } }),
  );
  expect(plan('build', suit).obstacle).toBe('Design Suit first.');
  perform('design', suit, { unwritten: true }, [45, 30]);
  expect(plan('build', suit, { level: 5 }).obstacle).toBe('The design and material allow level 4.');
  perform('build', suit, {}, [20]);
  expect(sheet(suit).mecha.level).toBe(4);
});

test('a Sheele summoned for another is paid by both, and a Ki Sheele drains the pools', () => {
  const { npc, perform, sheet } = animaCampaign();
  const [ada, master] = [
    npc('Ada', { zeon: 500, ki: { STR: 5, WP: 2 } }),
    npc('Bo', { zeon: 100 }),
  ];
  perform('summon', ada, { baseZeon: 80, master, share: 75 }, [45]);
  expect(sheet(master)).toMatchObject({ zeon: 0, stats: { POW: 4 }, sheele: { type: 'Fire' } });
  perform('summon', ada, { bond: 'Ki', seal: 'Metal' }, [1]);
  perform('soulForm', ada, { rounds: 2 });
  expect(sheet(ada)).toMatchObject({ zeon: 200, ki: { STR: 1, WP: 0 }, sheele: { type: 'Earth' } });
});

test('a second treatment only adds what it does better, until there is a new wound', () => {
  const { npc, perform, sheet, edit } = animaCampaign();
  const [ada, patient] = [npc('Ada', { skills: { Medicine: 100 } }), npc('Bo', { wounds: 100 })];
  const treat = (rolls, given = {}) => {
    perform('treat', ada, { patient, procedure: 'Simple surgery', ...given }, rolls);
    return sheet(patient).wounds;
  };
  expect([treat([40]), treat([60]), treat([89, 30, 89], { taken: '3-6 hours' })]).toEqual([
    80, 80, 50,
  ]);
  edit(patient, { wounds: 60 });
  expect(treat([40])).toBe(48);
});

test('a language is learned when its months have passed', () => {
  const { npc, perform, sheet, wait } = animaCampaign();
  const ada = npc('Ada', { stats: { INT: 9 } });
  perform('study', ada, { language: 'Yamato', teacher: npc('Bo', { stats: { INT: 7 } }) });
  wait(149 * DAY);
  expect(sheet(ada).knowledge).toEqual({});
  wait(DAY);
  expect(Object.values(sheet(ada).knowledge)).toMatchObject([{ name: 'Yamato', score: 100 }]);
});

test('any skill on the sheet can be rolled, and the roll is open', () => {
  const { npc, perform } = animaCampaign();
  const ada = npc('Ada', { otherSkills: { a: { name: 'Notice', score: 30 } } });
  expect(perform('check', ada, { dc: 180 }, [95, 54]).label).toBe('Ada fails a check of Notice');
  expect(perform('check', ada, { dc: 180 }, [95, 55]).label).toBe('Ada passes a check of Notice');
});

test('Ki Bleeding adds half to whatever Ki pays for, as far as the pools go', () => {
  const { npc, item, perform, sheet } = animaCampaign();
  const ada = npc('Ada', {
    ki: { STR: 8 },
    disadvantages: { a: { name: 'Ki Bleeding', cp: 2 } },
    sheele: { bond: 'Ki', type: 'Creation', improvements: { a: { name: 'Integrity' } } },
  });
  const sword = item('Sword', { exo: { fusion: 'Higher', boundAt: 1 } }, ada);
  perform('improvement', ada);
  expect(sheet(ada).ki.STR).toBe(5);
  perform('manifest', sword);
  expect(sheet(ada).ki.STR).toBe(2);
  perform('manifest', sword);
  expect(sheet(ada).ki.STR).toBe(0);
});
