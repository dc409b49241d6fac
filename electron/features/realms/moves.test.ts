import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, SOUND, testCampaign } from '#electron/testing.ts';
import { realmCampaign } from './testing.ts';

function story(level?: number) {
  const campaign = realmCampaign(level);
  const { call, add, realm } = campaign;
  const quest = add('quest', 'Mend the Stone', { visibility: 'players' });
  const move = (cause, amount) => call('move.add', { cause, realmId: realm, amount });
  const line = (type, text, amount) => {
    const lineId = call('plotLine.add', { entryId: quest, type, text });
    move({ lineId }, amount);
    return lineId;
  };
  return {
    ...campaign,
    quest,
    move,
    line,
    step: line('step', 'Strike it', 4),
    set: (id, set) => call('plotLine.update', { id, set }),
    end: (status) => call('quest.update', { id: quest, set: { status } }),
    moves: () => call('move.list', { realmId: realm }),
  };
}

test('a ticked step is booked in the same undo step, and its line leads back to it', () => {
  const { call, step, set, ledger, levels, moves, snapshot, quest, now } = story();
  const before = snapshot();
  set(step, { done: true });
  const line = ledger().at(-1);
  expect(line).toMatchObject({ at: now(), level: -2, reason: 'Strike it' });
  expect(moves()).toMatchObject([
    { state: 'booked', quest: { id: quest }, booked: [{ id: line.id }] },
  ]);
  set(step, { text: 'Strike it hard' });
  expect(levels()).toEqual([-6, -2]);
  call('history.undo', {});
  call('history.undo', {});
  expect(snapshot()).toEqual(before);
  call('history.redo', {});
  expect(levels()).toEqual([-6, -2]);
});

test('unticking takes a move back on the same day, from under later moves too', () => {
  const { step, set, line, levels } = story();
  const other = line('step', 'Flee', 10);
  set(step, { done: true });
  set(other, { done: true });
  set(step, { done: false });
  expect(levels()).toEqual([-6, 4]);
  set(step, { done: true });
  expect(levels()).toEqual([-6, 4, 8]);
});

test('on a later day the line stands and is not booked twice, until it is removed', () => {
  const { call, step, set, days, levels, ledger, moves } = story();
  set(step, { done: true });
  days(1);
  set(step, { done: false });
  set(step, { done: true });
  expect(levels()).toEqual([-6, -2]);
  call('ledger.remove', { id: ledger()[1].id });
  const [{ id, state }] = moves();
  expect(state).toBe('missed');
  call('move.book', { id });
  expect(levels()).toEqual([-6, -2]);
  expect(() => call('move.book', { id })).toThrow('booked already');
});

test('a clock moves the level when it is full, and no further than the scale goes', () => {
  const { set, line, levels, ledger } = story(48);
  const clock = line('clock', 'The slide', 9);
  set(clock, { filled: 5 });
  expect(levels()).toEqual([48]);
  set(clock, { segments: 5 });
  expect(ledger().at(-1)).toMatchObject({ level: 50, reason: 'The slide (clock full)' });
  set(clock, { filled: 4 });
  expect(levels()).toEqual([48]);
});

test('each end of a quest has its own move, and reopening takes it back', () => {
  const { quest, move, end, levels } = story();
  move({ questId: quest, end: 'done' }, -8);
  move({ questId: quest, end: 'failed' }, 7);
  const after = (status) => (end(status), levels());
  expect(['done', 'failed', 'open'].map(after)).toEqual([[-6, -14], [-6, 1], [-6]]);
});

test('an event is booked once, even when the date is set back or the event is put off', () => {
  const { call, event, days, levels, now, inDays } = story();
  const start = now();
  const once = event('Comet', 1, 10);
  event('Tide', 2, 1, { repeat: 'week' });
  days(9);
  expect(levels()).toEqual([-6, 4, 5, 6]);
  call('campaign.update', { set: { now: start } });
  call('event.update', { id: once, set: { at: inDays(3) } });
  days(9);
  expect(levels()).toEqual([-6, 4, 5, 6]);
});

test('a move goes with its cause, its line stays, and undo brings both together again', () => {
  const { call, step, set, event, days, quest, move, end, levels, moves, snapshot } = story();
  const comet = event('Comet', 1, 10);
  move({ questId: quest, end: 'done' }, 1);
  set(step, { done: true });
  end('done');
  days(1);
  const before = snapshot();
  call('plotLine.remove', { id: step });
  call('event.remove', { id: comet });
  call('trash.add', { ids: [quest] });
  call('trash.empty', {});
  expect([moves(), levels()]).toEqual([[], [-6, -2, -1, 9]]);
  expect(call('campaign.check', {})).toEqual(SOUND);
  for (let count = 0; count < 4; count++) call('history.undo', {});
  expect(snapshot()).toEqual(before);
});

test('a realm in the trash is not moved, and a deleted one takes its moves along', () => {
  const { call, realm, quest, step, set, levels } = story();
  call('trash.add', { ids: [realm] });
  set(step, { done: true });
  call('trash.restore', { ids: [realm] });
  expect(levels()).toEqual([-6]);
  call('trash.add', { ids: [realm] });
  call('trash.empty', {});
  expect(call('move.list', { questId: quest })).toEqual([]);
});

test('a duplicate of a quest has its moves, and books none of what had happened', () => {
  const { call, quest, move, step, set, end, levels, moves } = story();
  move({ questId: quest, end: 'done' }, 1);
  set(step, { done: true });
  end('done');
  call('duplicate', { ids: [quest] });
  expect(levels()).toEqual([-6, -2, -1]);
  expect(moves().map(({ state }) => state)).toEqual(['booked', 'booked', 'missed', 'missed']);
});

test('a JSON export carries moves and what they have booked, however often it is imported', async () => {
  const { call, step, set, event, days, levels } = story();
  event('Comet', 1, 10);
  event('Flood', 5, 3);
  set(step, { done: true });
  days(1);
  const target = join(scratchFolder(), 'all.json');
  await call('transfer.export', { format: 'json', out: target });
  const other = testCampaign();
  other.add('note', 'Takes the first id');
  for (const _ of ['once', 'again']) await other.call('transfer.import', { source: target });
  const [{ id, ledger }] = other.call('realm.list', {});
  expect(ledger.map(({ level }) => level)).toEqual(levels());
  expect(other.call('move.list', { realmId: id }).map(({ state }) => state)).toEqual([
    'booked',
    'booked',
    'waiting',
  ]);
});

test('a move needs a level to move, an amount and a cause in a quest', () => {
  const { call, add, step, move } = story();
  const unset = { cause: { lineId: step }, realmId: add('realm', 'Vael'), amount: 1 };
  expect(() => call('move.add', unset)).toThrow('Vael has no level to move');
  expect(() => move({ lineId: step }, 0)).toThrow('would change nothing');
  const lineId = call('plotLine.add', { entryId: add('session', 'One'), type: 'scene', text: 'A' });
  expect(() => move({ lineId }, 1)).toThrow('One is not a quest');
  expect(() => move({ eventId: 9 }, 1)).toThrow('no longer there');
});
