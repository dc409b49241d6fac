import { describe, expect, test } from 'vitest';
import { testCampaign } from '#electron/testing.ts';
import { UNDO_BYTES } from './journal.ts';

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

  test('forgets a step once later ones hold too much, but never for its own size', () => {
    const { add, call, withDatabase } = testCampaign();
    const labels = () => call('history.list', {}).steps.map(({ label }) => label);
    const [id, size] = [add('note', 'Note'), 5000];
    call('entry.update', { id, set: { body: 'x'.repeat(size) } });
    call('trash.add', { ids: [id] });
    call('trash.empty', {});
    const last = 'id = (SELECT max(id) FROM steps)';
    withDatabase((database) => {
      expect(database.prepare(`SELECT bytes FROM steps WHERE ${last}`).get().bytes).toBeGreaterThan(
        size,
      );
      database.exec(`UPDATE steps SET bytes = ${2 * UNDO_BYTES} WHERE ${last}`);
    });
    for (const name of ['One', 'Two']) add('note', name);
    expect(labels()).toEqual(['Create Two', 'Create One', 'Empty the trash of 1 entry']);
    expect(withDatabase((database) => database.pragma('foreign_key_check'))).toEqual([]);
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
