// The same situation and dice in a calculator and in a deed. Sicarius, which also has fights, has its own.
import { expect, test } from 'vitest';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { findRule } from '#shared/rules/allRules.ts';
import { calculate } from '#shared/rules/rule.ts';
import { campaignWith } from './testing.ts';

const calc = (name, given) => calculate(findRule(name), given).values;

test.each([
  [55, 10],
  [55, 8],
  [56, 10],
  [56, 9],
])('a check with the crit die, on %i and %i', (roll, critDie) => {
  const { make, perform } = campaignWith('chivalry');
  const [skill, given] = [
    { BCS: 20, PSF: 40 },
    { modifier: -5, critBonus: 1 },
  ];
  const id = make('npc', 'Hewe', { skills: { lore: { name: 'Lore', ...skill } } });
  const { success, critical } = calc('chivalry.check', { ...skill, ...given, roll, critDie });
  expect(perform('check', id, { ...given, skill: 'skills lore' }, [roll, critDie])).toBe(
    `The check is a ${critical ? 'critical ' : ''}${success ? 'success' : 'failure'}.`,
  );
});

test('a psychic task', () => {
  const { make, perform, plan, sheet } = campaignWith('solar');
  const id = make('npc', 'Kreskin', { solarKa: 16, skills: { Charm: 20 } });
  const given = {
    power: 'Charm',
    targets: 3,
    attitude: 'Worried',
    range: 25,
    duration: 50,
    stress: -5,
  };
  const { difficulty, chance, aura } = calc('solar.task', {
    solarKa: 16,
    strength: 16,
    skill: 20,
    stress: -5,
    feet: 25,
    seconds: 50,
    targets: 3,
    otherFactors: 5,
  });
  expect(plan('use', id, given).values).toMatchObject({
    Difficulty: difficulty,
    'Resistance roll': chance,
  });
  perform('use', id, given, [10, 10]);
  expect(sheet(id).auraSpent).toBe(aura);
});

test.each(['mentalBlast', 'project'])('the energy of a %s', (power) => {
  const { make, plan } = campaignWith('energy');
  const design = { power, intensity: 5, targets: 7, rounds: 3 };
  const id = make('npc', 'Ila', { spells: { a: { name: 'It', ...design } } });
  expect(plan('cast', id).values.Energy).toBe(calc('energy.spell', design).energy);
});

test.each([20, 45, 85])('forging on a roll of %i', (roll) => {
  const { make, perform, sheet } = campaignWith('anima');
  const smith = make('npc', 'Ada', { skills: { Forging: 100 } });
  const blade = make(
    'item',
    'Blade',
    { forging: { material: 'Steel', dc: 120, prepared: -1 } },
    smith,
  );
  perform('forge', blade, {}, [roll]);
  const given = { dc: 120, skill: 100, roll, rungsShort: 1, topQuality: 10 };
  expect(sheet(blade).quality).toBe(calc('anima.forge.craft', given).quality);
});

test('a contest of wills with a demon', () => {
  const { make, perform, sheet, now } = campaignWith('anima');
  const ada = make('npc', 'Ada', { stats: { WP: 6 } });
  const blade = make('item', 'Blade', { demonic: { startingWp: 8 } }, ada);
  perform('struggle', blade, {}, [5, 4]);
  const { outcome, hours } = calc('anima.demonic.struggle', { wielder: 6 + 4, item: 8 + 5 });
  expect([sheet(blade).demonic.hold, sheet(ada).wakesAt]).toEqual([outcome, now() + hours * HOUR]);
});
