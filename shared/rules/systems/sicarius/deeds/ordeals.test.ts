import { expect, test } from 'vitest';
import { DAY } from '#shared/rules/calendar/units.ts';
import { Charts } from '#shared/rules/chart.ts';
import { RecordingRoller } from '#shared/rules/world/roller.ts';
import type { WorldEntry, World } from '#shared/rules/world/world.ts';
import { characterSheet } from '../sheets/character.ts';
import { Actor } from '../play/actor.ts';
import { resolveOf } from '../travel/command.ts';
import { ordeals } from './ordeals.ts';
import { putToSleep } from '../play/poison.ts';

const stats = { MI: 50, EN: 50, AG: 50, DX: 50, IN: 50, RE: 15, SP: 50, PE: 50, LU: 50, MAS: 50 };

function dungeon() {
  const sheets = [{ 'rank.Torture': 60 }, {}].map((overrides) =>
    characterSheet.parse({ stats, overrides }),
  );
  const told = [];
  const world = {
    now: 0,
    passed: 0,
    charts: new Charts(),
    sheet: (id) => sheets[id],
    level: () => 0,
    tell: ({ text }) => told.push(text),
    pass: (seconds) => (world.passed += seconds),
  } as unknown as World & { passed: number };
  const [torturer, victim] = ['Torturer', 'Victim'].map(
    (name, id) => new Actor(world, { id, name } as WorldEntry),
  );
  const torture = (rolls) =>
    ordeals
      .find(({ id }) => id === 'sicarius.torture')
      .plan({ world, actor: torturer.entry }, { victim: victim.entry, sessions: 1 })
      .perform(new RecordingRoller(rolls));
  return { world, torturer, victim, torture, told };
}

test('RE lost to torture stays for a day, adds up, and hinders only what rests on RE', () => {
  const { world, victim, torture, told } = dungeon();
  torture([10, 10, 1, 8]);
  expect(victim.statChance('', 'RE').value).toBe(7);
  expect(resolveOf(victim)).toBe(7);
  expect(victim.statChance('', 'MI').value).toBe(50);

  torture([10, 6, 1, 10]);
  expect(told).toContain('Has no Resolve left, and tells the whole truth.');
  expect(characterSheet.parse(victim.sheet).lasting).toMatchObject({
    torture: { name: 'Torture (RE −15)', until: world.passed + DAY },
  });
});

test('whoever is asleep from poison does no deed', () => {
  const { torturer, torture } = dungeon();
  putToSleep(torturer.sheet, 0, 2);
  expect(() => torture([])).toThrow('Torturer is asleep from poison.');
});
