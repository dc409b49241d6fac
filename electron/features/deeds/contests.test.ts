import { expect, test } from 'vitest';
import { testWorld } from '#electron/features/world/testing.ts';

test('the greater margin wins an opposed roll, and both earn an increase', () => {
  const { person, plan, act, call, sheet } = testWorld();
  const [thief, guard] = [person('Ida', { Hide: 70 }), person('Orm', { Locate: 50 })];
  const given = { skill: 'Hide', rival: guard, difficulty: 'Hard' };
  const { values } = plan('opposed', thief, given);
  expect(values).toMatchObject({ 'Hide of Ida': 50, 'Locate of Orm': 50 });
  expect(values['Ida wins, %']).toBe(values['Orm wins, %']);
  act('opposed', thief, given, [60, 75]);
  expect([sheet(thief).earned, sheet(guard).earned]).toEqual([{ Hide: true }, { Locate: true }]);
  expect(call('history.undo', {})).toBe('Ida beats Orm by 15, with Hide');
});

test('a group check counts those who can roll, with or without a rival', () => {
  const { person, plan, act, call, add } = testWorld();
  const ids = [40, 50, 60].map((Stalk) => person(`Rank ${Stalk}`, { Stalk }));
  const band = add('group', 'Band');
  const fallen = person('Fallen', {}, { lost: { LIF: 240 } });
  call('relation.add', { ids: [...ids, fallen], type: 'member', otherId: band });
  const given = { skill: 'Stalk', members: [band, ids[0]] };
  const odds = (needs) => plan('groupCheck', ids[0], { ...given, needs }).figures[0].value;
  expect(['all', 'half', 'one'].map(odds)).toEqual([12, 50, 88]);
  expect(plan('groupCheck', ids[0], given).warnings).toEqual([
    'Fallen is unconscious. They do not roll or count.',
  ]);
  act('groupCheck', ids[0], given, [40, 51, 60]);
  expect(call('history.undo', {})).toBe('The group succeeds at Stalk: 2 of 3 made it');
  act('groupCheck', ids[0], { ...given, rival: person('Orm', { Hearing: 50 }) }, [40, 30, 39, 60]);
  expect(call('history.undo', {})).toBe('The group fails at Stalk: 1 of 3 made it');
});

test('a difficulty is a word of the chart or any number, and the word is marked house', () => {
  const { person, plan, call } = testWorld();
  const id = person('Ida', { Climb: 70 });
  const last = (difficulty) => plan('skill', id, { difficulty }).figures[0].terms.at(-1);
  expect(last('hard')).toEqual({ label: 'DF: Hard', value: -20, house: true });
  expect(last(-25)).toEqual({ label: 'DF', value: -25 });
  call('chart.set', { chart: 'sicarius.difficulty', row: 'Hard', column: 'DF', value: -25 });
  expect(last('Hard')).toEqual({ label: 'DF: Hard', value: -25, house: true });
  expect(plan('skill', id, { difficulty: 'Fiendish' }).obstacle).toMatch('whole number');
});
