import { expect, test } from 'vitest';
import { DAY } from '#shared/rules/calendar/units.ts';
import { Charts } from '#shared/rules/chart.ts';
import { Answers } from '#shared/rules/form/answers.ts';
import { anima } from '../index.ts';
import { RecordingRoller } from '#shared/rules/world/roller.ts';
import { animaCampaign } from '../testing.ts';

/** Each of the cast is [side, sheet, own]. */
function start(mode, cast) {
  const campaign = animaCampaign();
  const { call, add, npc } = campaign;
  const id = add('encounter', 'Scene');
  call('encounter.update', { id, set: { mode, seed: 1 } });
  const get = () => call('encounter.get', { id });
  const who = (name) => get().combatants.find((combatant) => combatant.name === name);
  for (const [name, [side, sheet, own = {}]] of Object.entries<[string, object, object?]>(cast)) {
    call('combatant.add', { id, entryId: npc(name, sheet), side });
    call('combatant.update', { id, combatant: who(name).id, set: { own: { ...own } } });
  }
  call('encounter.start', { id });
  const fight = () =>
    anima.encounterModes
      .find((known) => known.id === mode)
      .open(get(), { charts: new Charts(), dice: new RecordingRoller([]) });
  return {
    ...campaign,
    id,
    who,
    fight,
    acting: () => get().combatants.find((combatant) => combatant.id === fight().acting())?.name,
    standing: (name) => fight().standing(who(name).id),
    move: (name, move, answers = {}, dice = []) =>
      call('encounter.move', { id, combatant: who(name).id, move, answers, dice }),
  };
}

test('the slowest declares first, a change costs 25 unless Tactics frees it, and the fastest resolves first', () => {
  const { acting, move, standing, fight, who, sheet } = start('anima.reverse', {
    Tom: ['Misfits', { skills: { Tactics: 100 } }, { initiative: 72 }],
    Rex: ['Dogs', {}, { initiative: 7 }],
    Fido: ['Dogs', {}, { initiative: 150 }],
  });
  const declared = [1, 2, 3].map(() => {
    const name = acting();
    move(name, 'declare', { action: 'Bite' });
    return name;
  });
  expect(declared).toEqual(['Rex', 'Tom', 'Fido']);
  move('Tom', 'tactics', {}, [1]);
  for (const name of ['Rex', 'Tom']) move(name, 'change', { action: 'Dodge' });
  move('Rex', 'settled');
  move('Tom', 'change', { action: 'Leap back' });
  expect(['Rex', 'Tom'].map((name) => standing(name).figures[0].value)).toEqual([-25, -10]);

  move('Tom', 'plan', {}, [80]);
  move('Fido', 'next');
  move('Tom', 'damage', { amount: 70, target: who('Rex').id });
  move('Tom', 'next', {}, [10, 20, 30]);
  expect([fight().when(), acting()]).toEqual(['Round 2: declaring, slowest first', 'Tom']);
  expect([standing('Tom').figures[0].value, sheet(who('Rex').source.id).wounds]).toEqual([30, 70]);
});

// Each has 145 social LP.
const duel = (ada = {}, bo = {}, more = {}) =>
  start('anima.social', {
    Ada: [
      'Guild',
      { skills: { Persuasion: 200, Trading: 200, Leadership: 150 } },
      { initiative: 900, ...ada },
    ],
    Bo: ['Crown', {}, { initiative: 1, ...bo }],
    ...more,
  });

test('an argument moves the foe and the audience, wins at 75%, and the clock restores the loser', () => {
  const { move, standing, who, sheet, call, id, wait } = duel(
    {},
    { committed: 20 },
    { Crowd: ['Audience', {}] },
  );
  move('Ada', 'argue', { weapon: 'Pathos' }, [10, 10]);
  expect(standing('Bo')).toMatchObject({
    pools: [{ label: 'For', left: 41 }],
    conditions: ['Argues against', 'Agreeable'],
  });
  expect(standing('Crowd')).toMatchObject({
    pools: [{ left: 145 }],
    conditions: ['Listens', 'Encouraging'],
  });
  move('Ada', 'argue', { weapon: 'Pathos', percent: 200 }, [10, 10]);
  expect(standing('Bo')).toMatchObject({
    fate: 'down',
    conditions: ['Argues against', 'Won over'],
  });
  call('encounter.end', { id });
  wait(2 * DAY);
  expect(sheet(who('Bo').source.id).social.lost).toBe(100);
});

test('an Unmoving mind takes no damage until an ultimatum lands, and a failed one expels its speaker', () => {
  const { move, standing } = duel({}, { mood: 'Unmoving' });
  move('Ada', 'argue', {}, [10, 10]);
  expect(standing('Bo')).toMatchObject({
    pools: [{ left: 145 }],
    conditions: ['Argues against', 'Unmoving'],
  });
  move('Ada', 'argue', { weapon: 'Ultimatum' }, [10, 10]);
  expect(standing('Bo').conditions).toContain('Hostile');
  move('Bo', 'argue', { weapon: 'Ultimatum' }, [10, 10]);
  expect(standing('Bo').conditions).toContain('Expelled');
});

test('an extreme mood lasts as many rounds a day as the Willpower', () => {
  const { move, standing, acting } = duel({}, { mood: 'Unmoving' });
  const moods = Array.from({ length: 10 }, () => {
    move(acting(), 'next');
    return standing('Bo').conditions[1];
  });
  expect(moods.slice(-2)).toEqual(['Unmoving', 'Hostile']);
});

test('a caught lie rebounds, but not past zero', () => {
  const { move, standing } = duel({}, { committed: 10, initiative: 999 });
  move('Bo', 'argue', { weapon: 'Lying' }, [10, 80]);
  expect(standing('Bo').pools[0].left).toBe(0);
});

test('a bribe that is seen turns the audience the other way, and a rally shields the side once', () => {
  const { move, standing, fight, who } = duel(
    {},
    {},
    {
      Cy: ['Guild', { skills: { Leadership: 100 } }, { initiative: 500 }],
      Crowd: ['Audience', {}],
    },
  );
  move('Ada', 'bribe', {}, [10, 10, 10]);
  expect([standing('Bo').conditions[1], standing('Crowd').conditions[1]]).toEqual([
    'Stubborn',
    'Disagreeable',
  ]);
  move('Cy', 'rally', {}, [30]);
  expect(standing('Ada').conditions).toContain('Shield 30');
  move('Bo', 'next', {}, [80, 1, 1]);
  expect(
    fight()
      .moves(who('Ada').id)
      .map((offered) => offered.id),
  ).not.toContain('rally');
});

const speaker = (side, initiative, sheet = {}) => [side, { level: 5, ...sheet }, { initiative }];

test('an anecdote gives a half-strength attack on each foe whom it charms', () => {
  const { move, sheet, who } = start('anima.social', {
    Ada: speaker('Us', 99),
    Bo: speaker('Them', 2),
    Cy: speaker('Them', 1),
  });
  expect(() => move('Ada', 'anecdote', { weapon: 'Threat' })).toThrow('cannot be a threat');
  move('Ada', 'anecdote', { percent: 200 }, [6, 5, 80, 10, 6]);
  expect(['Bo', 'Cy'].map((name) => sheet(who(name).source.id).social.lost)).toEqual([25, 0]);
});

test('Law of the Land needs an audience, and is Logos at −30', () => {
  const cast = { Ada: speaker('Us', 99), Bo: speaker('Them', 1) };
  expect(() => start('anima.social', cast).move('Ada', 'law')).toThrow('Ada');
  const { move, sheet, who } = start('anima.social', { ...cast, Judge: ['Audience', {}] });
  move('Ada', 'law', {}, [80, 10]);
  expect(sheet(who('Bo').source.id).social.lost).toBe(10);
});

test('a filibuster follows Pure Defense, does no damage, and wins a defence for each hit', () => {
  const { move, standing, fight, who, sheet, acting } = start('anima.social', {
    Ada: speaker('Us', 99, { level: 90 }),
    Bo: speaker('Them', 1),
  });
  const offered = () =>
    fight()
      .moves(who('Ada').id)
      .map(({ id }) => id);
  expect(offered()).not.toContain('filibuster');
  move('Ada', 'guard');
  move('Bo', 'next');
  expect(acting()).toBe('Ada');
  move('Ada', 'filibuster', {}, [80, 10]);
  expect(standing('Ada').conditions).toEqual(
    expect.arrayContaining(['Pure Defense', '1 free defence']),
  );
  expect(sheet(who('Bo').source.id).social.lost).toBe(0);
  move('Bo', 'next');
  move('Ada', 'next');
  expect(standing('Ada').conditions.join()).not.toMatch(/Defense|defence/);
});

test('a rumor spreads by mouth and by itself, and then strikes its true target', () => {
  const { move, standing, fight, who, sheet, acting } = start('anima.social', {
    Ada: speaker('Us', 99, { level: 90 }),
    Bo: speaker('Them', 3),
    Cy: speaker('Them', 2),
    Di: speaker('Us', 1),
    Judge: ['Audience', {}],
  });
  const offered = (name) =>
    fight()
      .moves(who(name).id)
      .map(({ id }) => id);
  const [about, target] = [who('Bo').id, who('Cy').id];
  expect(() => move('Ada', 'rumor', { about, target: about })).toThrow(
    'other than its true target',
  );
  move('Ada', 'rumor', { about, target }, [10, 29]);
  move('Cy', 'gossip', { target: who('Di').id }, [50, 10]);
  expect([offered('Cy').includes('gossip'), offered('Di').includes('gossip')]).toEqual([
    false,
    true,
  ]);
  while (acting() !== 'Ada') move(acting(), 'next');
  expect(standing('Judge').conditions).toContain('Has heard the rumor');
  move('Ada', 'denounce', {}, [65, 10]);
  expect(['Bo', 'Cy'].map((name) => sheet(who(name).source.id).social.lost)).toEqual([20, 0]);
  expect(standing('Judge').conditions).not.toContain('Has heard the rumor');
});

function brawl(tom = {}, rex = {}, stance = 'Normal') {
  const scene = start('anima.reverse', {
    Tom: [
      'Misfits',
      { skills: { Attack: 100, Defence: 50 }, arms: { damage: 50, attacks: 2 }, ...tom },
      { initiative: 90 },
    ],
    Rex: [
      'Dogs',
      { skills: { Attack: 60, Defence: 100 }, arms: { damage: 40 }, ...rex },
      { initiative: 10 },
    ],
  });
  scene.move('Rex', 'declare', { stance });
  scene.move('Tom', 'declare');
  scene.move('Rex', 'settled');
  const wounds = (name) => scene.sheet(scene.who(name).source.id).wounds;
  return { ...scene, wounds, offered: (name) => scene.fight().moves(scene.who(name).id) };
}

test('a won defence gives the defender a counter at once, and a hit puts its target on the defensive', () => {
  const { move, acting, wounds, offered } = brawl(
    { disadvantages: { a: { name: 'Predictable' } } },
    {},
    'Riposte',
  );
  move('Tom', 'attack', {}, [20, 50]);
  expect(acting()).toBe('Rex');
  // 60 + 30 for the Riposte + 20 for Predictable + 40, against 50 + 10: 70% of 40.
  move('Rex', 'counter', {}, [40, 10]);
  expect([acting(), wounds('Tom')]).toEqual(['Tom', 28]);
  expect(offered('Tom').slice(0, 2)).toMatchObject([
    { id: 'next' },
    { id: 'attack', obstacle: 'On the defensive.' },
  ]);
});

test('a second defence is harder, and armour, a barrier and traits shape the wound', () => {
  const rex = {
    arms: { armour: 2, barrier: 10 },
    disadvantages: { a: { name: 'Extra Sensitive' } },
  };
  const { move, wounds, offered, acting } = brawl({}, rex, 'Pure Defense');
  move('Tom', 'attack', {}, [10, 10]);
  expect(acting()).toBe('Tom');
  // 189 against 100 + 30 − 30 + 1: 40% of 50, less 10, and a quarter more.
  move('Tom', 'attack', {}, [89, 1]);
  expect(wounds('Rex')).toBe(13);
  expect(offered('Tom')[1].obstacle).toBe('No attack is left this round.');
});

test('a shot loses by distance and cover', () => {
  const { move, wounds } = brawl({ arms: { damage: 100, range: 'Long' } }, { skills: {} });
  move('Tom', 'attack', { metres: 60, cover: 'Half' }, [61, 1]);
  expect(wounds('Rex')).toBe(50);
});

test.each([
  ['Advanced Landsknecht', { moment: 'No' }, [100, 50]],
  ['Advanced Landsknecht', { moment: 'Yes' }, [120, 50]],
  ['Advanced Doppelsöldner', { moment: 'Yes', charge: 15 }, [115, 115]],
])('%s with %j gives the attack and damage %j', (discipline, typed, wanted) => {
  const training = { a: { name: discipline }, b: { name: 'Powerful Charge' } };
  const { offered } = brawl({ training, arms: { damage: 50, discipline } });
  const { fields, odds } = offered('Tom').find(({ id }) => id === 'attack');
  const [attack, , damage] = odds(new Answers(fields, typed));
  expect([attack.value, damage.value]).toEqual(wanted);
});

test('an opening closes when whoever left it falls', () => {
  const { move, offered, who } = brawl();
  move('Tom', 'attack', {}, [1, 80]);
  move('Rex', 'damage', { amount: 500, target: who('Tom').id });
  expect(offered('Rex').map(({ id }) => id)).toContain('notice');
  expect(offered('Rex').map(({ id }) => id)).not.toContain('counter');
});

test.each([
  ['Elsewhere', 75],
  ['A homeland that the audience loves', 112],
  ['A homeland that it dislikes', 37],
])('an old story sways the audience by where it is set: %s', (homeland, swayed) => {
  const { move, standing } = start('anima.social', {
    Ada: ['Guild', { skills: { History: 200 } }, { initiative: 900 }],
    Bo: ['Crown', {}, { initiative: 1 }],
    Crowd: ['Audience', {}],
  });
  move('Ada', 'story', { weapon: 'Logos', homeland, percent: 100 }, [10, 10]);
  expect(standing('Crowd').pools[0].left).toBe(swayed);
});
