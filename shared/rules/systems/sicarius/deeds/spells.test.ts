import { expect, test } from 'vitest';
import { testWorld } from '#electron/features/world/testing.ts';

/** CL 30, SDM 1 + 1 + 3, POW 150. */
const FIRE = {
  effects: { 'Omnis Vis: Summon': true },
  range: '5 feet',
  multiplier: 3,
  use: 'burn',
  foundation: { 'V1 Word': 3 },
};
/** CL 70. */
const STORM = {
  ...FIRE,
  effects: { 'Omnis Vis: Summon': true, 'Omnis Vis: Shape': true },
  multiplier: 0,
  range: 'Touch',
  use: undefined,
};

function sorcery() {
  const world = testWorld();
  return {
    ...world,
    mage: world.person('Mage', { 'Omnis Vis': 60 }),
    foe: world.person('Foe'),
    fire: world.spell('Fire', FIRE),
    storm: world.spell('Storm', STORM),
  };
}

test('a casting books Link, preparation, resistance, the wound, POW, Karm and time', () => {
  const { mage, foe, fire, plan, act, sheet, now } = sorcery();
  const given = { spell: fire, targets: [foe], link: 90 };
  expect(plan('cast', mage, given).values).toMatchObject({
    'Base Casting Chance': 20,
    'Casting chance': 70,
    POW: 150,
    Karm: 3,
  });
  const start = now();
  expect(act('cast', mage, given, [30, 15])).toContain('cuts the effect by 10%');
  expect(sheet(foe)).toMatchObject({
    lost: { LIF: 108 },
    wounds: { burn: 108 },
    earned: { 'LD: a deep wound': true },
  });
  expect(sheet(mage)).toMatchObject({
    lost: { POW: 150 },
    karm: 3,
    earned: { 'Omnis Vis': true, 'PD: a day of heavy workings': true },
  });
  expect(now() - start).toBe(270);
});

test('a failure costs a tenth, and the miss comes off the preparation but never off BCC', () => {
  const { mage, foe, fire, plan, act, sheet, advance } = sorcery();
  const given = { spell: fire, targets: [foe], link: 90 };
  const next = () => plan('cast', mage, { ...given, preparation: 0 }).values['Casting chance'];
  act('cast', mage, given, [85]);
  expect([sheet(mage).lost.POW, next()]).toEqual([15, 55]);
  advance(60);
  expect(next()).toBe(20);
  act('cast', mage, given, [100, 90]);
  expect(next()).toBe(20);
});

test('smaller dimensions cost less, larger are refused, and a short foundation counts', () => {
  const { mage, foe, fire, plan, change } = sorcery();
  const given = { spell: fire, targets: [foe], link: 100 };
  expect(
    plan('cast', mage, { ...given, range: 'Touch', multiplier: 1, foundation: 20 }).values,
  ).toMatchObject({ POW: 60, 'Base Casting Chance': 20 });
  expect(plan('cast', mage, { ...given, range: '1 mile' }).obstacle).toMatch('not a choice');
  expect(plan('cast', mage, { ...given, multiplier: 4 }).obstacle).toMatch('EM of at most 3');
  expect(plan('cast', foe, given).obstacle).toMatch('needs level 30; Foe has 0');
  change(fire, { foundation: { 'V1 Word': null, 'S5 Animal': 1 } });
  expect(plan('cast', mage, given).obstacle).toMatch('cerebral, verbal or action');
});

test('Karm breaks through strictly under what is held, and is then gone', () => {
  const { mage, foe, fire, act, change, sheet, call } = sorcery();
  const given = { spell: fire, targets: [foe], multiplier: 0, link: 100, resisted: false };
  change(mage, { karm: 40 });
  act('cast', mage, given, [50, 40]);
  expect(sheet(mage).karm).toBe(41);
  expect(act('cast', mage, given, [50, 40, 60, 22])).toContain('Karm breaks through (Scald)');
  expect([sheet(mage).karm, sheet(mage).lost.LIF]).toEqual([undefined, 22]);
  expect(call('chronicle.notes', {}).total).toBe(1);
});

test('a spell lasts its duration, helps rolls meanwhile, and can draw on a source', () => {
  const { person, spell, item, act, plan, advance, sheet } = testWorld();
  const mage = person('Mage', { Materia: 60, Sword: 40 });
  const edge = spell('Edge', {
    effects: { 'Materia: Bonus +4': true },
    duration: '1 hour',
    use: 'bonus',
    skill: 'Sword',
    foundation: FIRE.foundation,
  });
  const stone = item('Stone', { source: { size: 50, perDay: 20 } });
  act('cast', mage, { spell: edge, targets: [mage], source: stone }, [50]);
  expect([sheet(stone).source.spent, sheet(mage).lost.POW]).toEqual([50, 30]);
  const sword = () => plan('skill', mage, { skill: 'Sword' }).values['Sword chance'];
  advance(3599);
  expect(sword()).toBe(44);
  expect(advance(1)[0].text).toBe('Edge (+4 to Sword) has ended.');
  expect(sword()).toBe(40);
  advance(6 * 3600);
  expect(sheet(stone).source.spent).toBe(30);
});

test('a spell above ASR is learned by margins, at a sitting or day by day', () => {
  const { mage, storm, plan, act, sheet, days } = sorcery();
  expect(plan('cast', mage, { spell: storm }).obstacle).toMatch('has to learn it first');
  expect(plan('learn', mage, { spell: storm }).values).toMatchObject({
    'Relative level': 10,
    'Learning chance': -10,
  });
  act('learn', mage, { spell: storm, turns: 2 }, [5, 50, 7, 3, 20]);
  expect(sheet(mage)).toMatchObject({
    spells: { [storm]: { toLearn: 6 } },
    lost: { POW: 12 },
    routine: { spellId: storm },
  });
  expect(days(60, { stopAtDecision: true }).map(({ text }) => text)).toContain(
    'Has learned Storm.',
  );
  expect(plan('cast', mage, { spell: storm }).obstacle).toBeUndefined();
});

test('a grimoire quarters CL, holds what memory cannot, and is needed to get it back', () => {
  const { mage, storm, fire, item, act, plan, change, sheet, call, hall } = sorcery();
  const book = item('Book', { grimoire: { [storm]: true } }, item('Bag', {}, mage));
  expect(act('learn', mage, { spell: storm }, [])).toBe('Has learned Storm.');
  change(mage, { overrides: { spells: 1 } });
  expect(act('learn', mage, { spell: fire }, [])).toContain('can remember only 1');
  act('inscribe', mage, { spell: String(fire), book, fade: true }, []);
  act('recall', mage, {}, []);
  expect(sheet(mage).spells).toEqual({ [fire]: { order: 2 }, [storm]: { shelved: true } });
  call('entry.move', { ids: [book], placeId: hall });
  expect(plan('recall', mage).obstacle).toMatch('holds no grimoire with Storm');
});

test('a spell for one being takes one target, also when it is cast smaller or from a Web', () => {
  const { mage, foe, fire, plan, person, spell, item } = sorcery();
  const targets = [foe, person('Other')];
  const refusal = 'An area of “Self or one being” takes one target, not 2.';
  const wide = spell('Blaze', { ...FIRE, area: '3 feet' });
  const wand = item('Wand', { webs: { a: { ...FIRE, name: 'Fire', HSR: 90 } } }, mage);
  expect([
    plan('cast', mage, { spell: fire, targets }).obstacle,
    plan('cast', mage, { spell: wide, targets }).obstacle,
    plan('cast', mage, { spell: wide, targets, area: 'Self or one being' }).obstacle,
    plan('release', wand, { targets }).obstacle,
  ]).toEqual([refusal, undefined, refusal, refusal]);
});

test.each([
  ['dead', { LIF: 400 }],
  ['unconscious', { LIF: 230 }],
])('someone who is %s neither teaches nor speaks the word of a Web', (state, lost) => {
  const { mage, foe, storm, plan, person, item } = sorcery();
  const teacher = person('Sage', { 'Omnis Vis': 90 }, { spells: { [storm]: {} }, lost });
  expect(plan('learn', mage, { spell: storm, teacher }).obstacle).toBe(`Sage is ${state}.`);
  const release = (trigger) => {
    const webs = { a: { ...FIRE, name: 'Fire', HSR: 90, trigger } };
    return plan('release', item('Wand', { webs }, teacher), { targets: [foe] }).obstacle;
  };
  expect([release('verbal'), release('event')]).toEqual([`Sage is ${state}.`, undefined]);
});

test('a known spell that cannot be cast gives the reason in place of a chance', () => {
  const { mage, fire, spell, change, call, plan } = sorcery();
  const bare = spell('Bare', { ...FIRE, foundation: {} });
  const alien = spell('Alien', { ...FIRE, effects: { 'Omnis Vis: Shape': true } });
  change(mage, {
    spells: { [fire]: {}, [bare]: {}, [alien]: {} },
    skills: { 'Omnis Vis': { bought: 30 } },
  });
  const known = () => call('world.inquire', { inquiry: 'sicarius.knownSpells', actorId: mage });
  expect(known()).toMatchObject([
    { name: 'Alien', obstacle: plan('cast', mage, { spell: alien }).obstacle, chance: undefined },
    { name: 'Bare', obstacle: expect.stringContaining('foundation'), chance: undefined },
    { name: 'Fire', obstacle: undefined, chance: { value: 80 } },
  ]);
  expect(plan('cast', mage).controls[0].value).toEqual([{ id: fire, name: 'Fire' }]);
  change(mage, { lost: { LIF: 400 } });
  expect(known()[2].obstacle).toBe('Mage is dead.');
});
