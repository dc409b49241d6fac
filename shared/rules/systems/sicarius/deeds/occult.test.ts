import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { testWorld } from '#electron/features/world/testing.ts';

test('meditation helps only its field, for as many actions as were rolled', () => {
  const { person, act, plan } = testWorld();
  const id = person('Monk', { Meditate: 67, Sword: 40, Charm: 40 });
  const chance = (skill) => plan('skill', id, { skill }).values[`${skill} chance`];
  act('meditate', id, { field: 'Combat' }, [31, 50, 1]);
  expect([chance('Sword'), chance('Charm')]).toEqual([58, 40]);
  act('skill', id, { skill: 'Sword' }, [50]);
  expect(chance('Sword')).toBe(40);
});

test('a Shield takes the first of an assault, which costs half its margin', () => {
  const { person, act, plan, sheet } = testWorld();
  const tanya = person('Tanya', { Shield: 70 }, { stats: { MAS: 50, SP: 65 } });
  const rex = person('Rex', { 'PSI Assault': 81 });
  act('shield', tanya, { extra: 60 }, [50]);
  const given = { target: tanya, link: 70 };
  expect(plan('psiAssault', rex, given).values['PSI Assault chance']).toBe(36);
  expect(act('psiAssault', rex, given, [16, 65])).toMatch(
    /absorbs 12\..*Loses 28 POW.*Knows who attacked/,
  );
  expect(sheet(tanya).shield).toBeUndefined();
  act('psiAssault', rex, given, [86, 13]);
  expect(sheet(rex).lost.POW).toBe(20 + 23);
});

test('Link follows nearness and kinship, and deepens a point at a time', () => {
  const { person, act, plan, call, add, sheet } = testWorld();
  const [seer, brother, mother] = [
    person('Seer', { Link: 60, Meditate: 60, 'Sense Chaos': 90 }),
    person('Brother'),
    person('Mother'),
  ];
  call('relation.add', { ids: [seer, brother], type: 'parent', otherId: mother });
  const link = () =>
    plan('farSight', seer, { target: brother }).controls.find(({ key }) => key === 'link').value;
  expect(link()).toBe(75);
  call('entry.move', { ids: [brother], placeId: add('realm', 'Far') });
  expect(link()).toBe(25);
  act('link', seer, { target: brother, sittings: 3 }, [10, 10, 4, 90, 4, 10, 90, 4]);
  expect([link(), sheet(seer).lost.POW]).toEqual([26, 12]);
});

test('a cloak hinders readings and cancels Intuition down to nothing, and Feel can give a Link', () => {
  const { person, act, plan, sheet } = testWorld();
  const [seer, spy] = [
    person('Seer', { 'Sense Aura': 60, 'See Aura': 60, 'Sense Chaos': 95 }),
    person('Spy', { 'Cloak Aura': 70 }),
  ];
  act('cloakAura', spy, {}, [35, 9]);
  expect(
    plan('senseAura', seer, { target: spy, contact: 'Touching' }).values['Sense Aura chance'],
  ).toBe(45);
  expect(plan('seeAura', seer, { target: spy, feet: 10 }).values['See Aura chance']).toBe(15);
  act('intuition', seer, { opponent: spy }, [55, 2]);
  expect(sheet(seer).lasting.Intuition.bonus).toBe(0);
  act('intuition', seer, { opponent: spy }, [9, 2]);
  expect(sheet(seer).lasting.Intuition.bonus).toBe(8);
  act('feel', seer, { worker: spy, working: 35, feet: 151 }, [28, 5]);
  expect(sheet(seer)).toMatchObject({ links: { [spy]: 30 }, lost: { POW: 22 + 22 + 15 } });
});

test('a Mind Grapple holds while the attacker wins', () => {
  const { person, act, sheet } = testWorld();
  const [one, other] = [person('One', { 'Mind Grapple': 80 }), person('Other')];
  const report = act(
    'mindGrapple',
    one,
    { target: other, turns: 5 },
    [20, 50, 50, 3, 4, 95, 10, 5, 6],
  );
  expect(report).toMatch(/Wins the contest.*held for 1 CT/);
  expect([sheet(one).lost.POW, sheet(other).lost.POW]).toEqual([3 + 5, 4 + 6]);
});

test('Channel carries five times the margin at 1.5 for 1, can be blocked, and can burn', () => {
  const { person, act, sheet, change } = testWorld();
  const [sender, taker] = [
    person('Sender', { Channel: 90 }, { overrides: { POW: 5000 } }),
    person('Taker', { Channel: 67 }),
  ];
  const given = { target: taker, link: 100, wanted: 2000 };
  act('channel', sender, given, [70, 1]);
  expect([sheet(sender).lost.POW, sheet(taker).lost.POW]).toEqual([180, -100]);
  expect(act('channel', sender, { ...given, blocks: true }, [36, 5, 29, 1, 2])).toContain(
    'Fails by 1.',
  );
  change(taker, { overrides: { POW: 20 }, lost: { POW: null } });
  expect(act('channel', sender, { ...given, wanted: 164 }, [10, 1, 50, 14, 7])).toMatch(
    /Is burnt.*Loses 14 POW.*stunned for 7 CT/,
  );
});

test('Mutate heals when slow and wounds when instant, and stress undoes it', () => {
  const { person, act, plan, sheet, call, realm } = testWorld();
  call('realm.correctLevel', { id: realm, level: 20 });
  const wolf = person('Wolf', { Mutate: 70 }, { lost: { LIF: 100 } });
  act('mutate', wolf, { name: 'Wolf', percent: 25 }, [50]);
  expect(sheet(wolf).lost).toEqual({ LIF: 43, POW: 25 });
  expect(plan('stress', wolf).values).toEqual({ 'Chance of a change': 45, Resisting: 50 });
  act('stress', wolf, {}, [45, 51, 9]);
  expect(sheet(wolf).form).toBeUndefined();
  act('mutate', wolf, { percent: 50, speed: 'instant' }, [50, 3]);
  expect(sheet(wolf).lost).toEqual({ LIF: 57, POW: 29 + 150 });

  const child = person('Child', {}, {}, { originId: realm });
  act('bornMutable', child, {}, [10]);
  expect(sheet(child).skills.Mutate).toEqual({ gained: 1, natural: true });
  expect(plan('bornMutable', child).obstacle).toMatch('settled');
});

test('Luck, tools of another age, fatigue and load are booked', () => {
  const { person, act, plan, sheet } = testWorld();
  const id = person('Joe', { Navigate: 61 }, { stats: { LU: 61, TL: 50, MI: 80 } });
  expect(act('luck', id, {}, [30])).toBe('Gains 31 points of luck, and has 30 Luck left.');
  expect(act('luck', id, {}, [30, 4])).toBe('Has no luck, and has 26 Luck left.');
  const chance = (given) =>
    plan('skill', id, { skill: 'Navigate', ...given }).values['Navigate chance'];
  expect([70, 25].map((tech) => chance({ unfamiliar: true, tech }))).toEqual([21, 36]);

  expect(plan('toil', id, { pace: 'Fast walk', load: 12, turns: 5 }).values.Fatigue).toBe(1);
  expect(plan('toil', id, { pace: 'Jog', load: 96 }).obstacle).toMatch(
    'fastest pace is: Fast walk',
  );
  expect(plan('toil', id, { load: 121 }).obstacle).toMatch('120 pounds at most');
  act('toil', id, { pace: 'Fast walk', load: 96, turns: 2, exerting: true }, []);
  expect([sheet(id).fatigue, chance({})]).toEqual([64, 51]);
});

test('each skill and trigger earns one increase roll a week', () => {
  const { person, act, plan, sheet, days } = testWorld();
  const id = person('Milo', { Sword: 56 }, { background: 'Warrior', stats: { EN: 72, RE: 72 } });
  act('skill', id, { skill: 'Sword' }, [50]);
  act('harm', id, { damage: 30 }, []);
  expect(act('increase', id, {}, [50, 57, 6, 57, 6])).toBe('Sword rises by 5. LD rises by 5.');
  act('skill', id, { skill: 'Sword' }, [50]);
  expect(plan('increase', id).obstacle).toMatch('no increase roll waiting');
  days(7);
  act('skill', id, { skill: 'Sword' }, [50]);
  expect(sheet(id).earned).toEqual({ Sword: true });
});

test('the hours that a deed takes act on what the deed itself has changed', () => {
  const { person, act, sheet, advance, now } = testWorld();
  const id = person('Seer', { Meditate: 10 });
  advance(DAY + 6 * HOUR - 60 - (now() % DAY));
  act('meditate', id, {}, [90, 7]);
  expect(sheet(id).lost.POW).toBeUndefined();
});
