import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fillSample } from '../sample/fill.ts';
import { SOUND, testCampaign } from '../testing.ts';
import { Refusal } from '../../../shared/refusal.ts';

const setStat = (id, stats) => ({ ids: [id], system: 'sicarius', patch: { stats } });

describe('undo', () => {
  test('goes 1,000 steps deep, and on after a restart', () => {
    const { add, call, get, restart } = testCampaign();
    const id = add('note', 'Name 0');
    for (let step = 1; step <= 1005; step += 1)
      call('entry.update', { id, set: { name: `Name ${step}` } });
    restart();
    for (let step = 0; step < 1000; step += 1) call('history.undo', {});
    expect(get(id).name).toBe('Name 5');
    expect(() => call('history.undo', {})).toThrow('There is nothing to undo.');
    restart();
    expect(call('history.redo', {})).toBe('Rename the note to Name 6');
  });

  test('takes a run of typing as one step, until a pause', () => {
    const { add, call, get, clock } = testCampaign();
    const id = add('note', 'Note');
    for (const body of ['t', 'th', 'the']) call('entry.update', { id, set: { body } }, 'run');
    clock.now += 60_000;
    call('entry.update', { id, set: { body: 'the duke' } }, 'run');
    call('history.undo', {});
    expect(get(id).body).toBe('the');
    call('history.undo', {});
    expect(get(id).body).toBe('');
  });

  test('has no step for a write, or a run, that changed nothing', () => {
    const { add, call } = testCampaign();
    const id = add('note', 'Note');
    for (const name of ['Note', 'Not', 'Note']) call('entry.update', { id, set: { name } }, 'run');
    expect(call('history.list', {}).steps.map(({ label }) => label)).toEqual(['Create Note']);
  });

  test('loses its redo at the next change, and never hands an id out twice', () => {
    const { add, call } = testCampaign();
    const first = add('npc', 'First');
    call('history.undo', {});
    expect(add('npc', 'Second')).toBeGreaterThan(first);
    expect(() => call('history.redo', {})).toThrow('There is nothing to redo.');
  });
});

describe('reverting one step', () => {
  test('keeps later changes to other values of the same entry and sheet', () => {
    const { add, call, get, lastStep } = testCampaign();
    const [id, realm] = [add('npc', 'Oswin'), add('realm', 'Vael')];
    call('sheet.update', setStat(id, { MI: 71 }));
    const step = lastStep();
    call('sheet.update', setStat(id, { EN: 64 }));
    call('entry.move', { ids: [id], placeId: realm });
    call('history.revert', { id: step });
    expect(get(id)).toMatchObject({ realm: { name: 'Vael' } });
    expect(get(id).sheets.sicarius.stats).toEqual({ EN: 64 });
    expect(() => call('history.revert', { id: step })).toThrow('has been taken back already');
    call('history.undo', {});
    expect(get(id).sheets.sicarius.stats).toEqual({ MI: 71, EN: 64 });
  });

  test('is whole or not at all, and names just the steps in the way', () => {
    const { add, call, lastStep, snapshot } = testCampaign();
    const [one, two] = [add('npc', 'One'), add('npc', 'Two')];
    call('sheet.update', { ...setStat(one, { MI: 50 }), ids: [one, two] });
    const step = lastStep();
    call('sheet.update', setStat(two, { EN: 60 }));
    call('sheet.update', setStat(two, { MI: 70 }));
    const before = snapshot();
    expect(() => call('history.revert', { id: step })).toThrow(
      '"Change MI of 2 NPCs" cannot be reverted on its own. 1 later step stands in the way: "Change MI of Two".',
    );
    expect(snapshot()).toEqual(before);
  });

  test('does not remove a realm from under someone who moved there since', () => {
    const { add, call, lastStep } = testCampaign();
    const [id, realm] = [add('npc', 'Oswin'), add('realm', 'Vael')];
    const step = lastStep();
    call('entry.move', { ids: [id], placeId: realm });
    call('entry.update', { id, set: { name: 'Sir Oswin' } });
    expect(() => call('history.revert', { id: step })).toThrow(
      '1 later step stands in the way: "Move Oswin to Vael".',
    );
  });

  test('does not put a place inside itself', () => {
    const { add, call, lastStep } = testCampaign();
    const town = add('place', 'Town');
    const inn = add('place', 'Inn', { placeId: town });
    call('entry.move', { ids: [inn], placeId: null });
    const step = lastStep();
    call('entry.move', { ids: [town], placeId: inn });
    expect(() => call('history.revert', { id: step })).toThrow('in the way: "Move Town to Inn".');
  });

  test('does not bring half of a removed Web back', () => {
    const { add, call, lastStep } = testCampaign();
    const id = add('item', 'Sword', {
      sheets: { sicarius: { webs: { a: { name: 'Flame', HSR: 80 } } } },
    });
    const change = (a) =>
      call('sheet.update', { ids: [id], system: 'sicarius', patch: { webs: { a } } });
    change({ HSR: null });
    const step = lastStep();
    change(null);
    expect(() => call('history.revert', { id: step })).toThrow(
      'in the way: "Change the Webs of Sword".',
    );
  });
});

test('after any commands, undoing all gives the start and redoing all gives the end', async () => {
  const id = fc.integer({ min: 1, max: 80 });
  const ids = fc.array(id, { minLength: 1, maxLength: 3 });
  const word = fc.constantFrom(
    'Ash',
    'Éowyr',
    "Kael'thar",
    '竜王',
    '12',
    '__proto__',
    'a.b',
    '{"a":1}',
  );
  const level = fc.integer({ min: -50, max: 50 });
  const type = fc.constantFrom('member', 'parent', 'partner');
  const system = fc.constant('sicarius');
  const command = (name, input = {}) => fc.tuple(fc.constant(name), fc.record(input));
  const anyCommand = fc.oneof(
    command('entry.create', {
      entries: fc.tuple(
        fc.record({ kind: fc.constantFrom('npc', 'item', 'place'), name: word, placeId: id }),
      ),
    }),
    command('entry.update', {
      id,
      set: fc.record({ name: word, body: word, aliases: fc.array(word) }, { requiredKeys: [] }),
    }),
    command('entry.update', {
      id,
      set: fc.record({ kind: fc.constantFrom('group', 'faction', 'pc') }),
    }),
    command('entry.move', { ids, placeId: fc.option(fc.integer({ min: 1, max: 25 })) }),
    command('entry.tag', { ids, add: fc.array(word), remove: fc.array(word) }),
    command('entry.reveal', { ids, visibility: fc.constant('players') }),
    command('trash.add', { ids }),
    command('trash.restore', { ids }),
    command('trash.empty'),
    command('field.set', { ids, name: word, value: word }),
    command('field.remove', { id: fc.integer({ min: 1, max: 6 }) }),
    command('relation.add', { ids, type, otherId: id }),
    command('relation.remove', { ids, type, otherId: id }),
    command('sheet.update', {
      ids,
      system,
      patch: fc.record({ stats: fc.record({ MI: fc.nat(100) }) }),
    }),
    command('sheet.update', {
      ids,
      system,
      patch: word.map((skill) => ({ skills: { [skill]: { bought: 30 } } })),
    }),
    command('realm.changeLevel', { id: fc.integer({ min: 1, max: 8 }), level }),
    command('realm.correctLevel', { id: fc.integer({ min: 1, max: 8 }), level }),
    command('ledger.remove', { id: fc.integer({ min: 1, max: 20 }) }),
    command('chart.set', {
      chart: fc.constant('sicarius.species'),
      row: fc.constant('Human'),
      column: fc.constant('Stride'),
      value: fc.option(fc.integer({ min: 1, max: 20 })),
    }),
    command('view.save', {
      name: word,
      layout: fc.constant({ query: { list: 'roster' }, columns: [] }),
    }),
    command('campaign.update', { set: fc.record({ now: fc.integer() }) }),
    command('history.undo'),
    fc.nat(12).map((back) => ['history.revert', { back }]),
  );

  const { call, dispatch, snapshot, lastStep } = testCampaign(fillSample);
  const start = snapshot();
  const rewind = () => {
    let steps = 0;
    for (; call('campaign.get', {}).undo; steps += 1) call('history.undo', {});
    return steps;
  };
  await fc.assert(
    fc.property(fc.array(anyCommand, { minLength: 40, maxLength: 60 }), (commands) => {
      for (const [name, input] of commands) {
        try {
          dispatch(
            name,
            'back' in input ? { id: Math.max(1, (lastStep() ?? 1) - input.back) } : input,
          );
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
      expect(call('campaign.check', {})).toEqual(SOUND);
      const end = snapshot();
      const steps = rewind();
      expect(snapshot()).toEqual(start);
      expect(call('campaign.check', {})).toEqual(SOUND);
      for (let step = 0; step < steps; step += 1) call('history.redo', {});
      expect(snapshot()).toEqual(end);
      rewind();
    }),
    { seed: 20_270_102, numRuns: 20, endOnFailure: true },
  );
});
