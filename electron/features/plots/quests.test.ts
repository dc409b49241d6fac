import { expect, test } from 'vitest';
import { MAX_LINES } from '#shared/features/plots/model.ts';
import { SOUND } from '#electron/testing.ts';
import { plotCampaign, texts } from './testing.ts';

test('a quest keeps its status, its steps in order and its clocks over a restart', () => {
  const { call, add, line, restart } = plotCampaign();
  const id = add('quest', 'Heist');
  expect(call('quest.get', { id })).toMatchObject({ status: 'open', steps: [], clocks: [] });
  const [scout, , flee] = ['Scout', 'Enter', 'Flee'].map((text) => line(id, 'step', text));
  line(id, 'clock', 'Alarm');
  call('plotLine.move', { id: flee, to: 0 });
  call('plotLine.update', { id: scout, set: { done: true }, base: { done: false } });
  call('quest.update', { id, set: { status: 'failed' }, base: { status: 'open' } });
  restart();
  expect(call('quest.get', { id })).toMatchObject({
    status: 'failed',
    steps: [
      { text: 'Flee', done: false, visibility: 'hidden' },
      { text: 'Scout', done: true },
      { text: 'Enter' },
    ],
    clocks: [{ text: 'Alarm', segments: 6, filled: 0, visibility: 'hidden' }],
  });
});

test('every edit is one step that undo takes back', () => {
  const { call, add, line, snapshot } = plotCampaign();
  const id = add('quest', 'Heist');
  const step = line(id, 'step', 'Scout');
  for (const [label, edit] of [
    ['Add the step “Enter” of Heist', () => line(id, 'step', 'Enter')],
    ['Move the step “Scout” of Heist', () => call('plotLine.move', { id: step, to: 1 })],
    [
      'Tick the step “Scout” of Heist',
      () => call('plotLine.update', { id: step, set: { done: true } }),
    ],
    ['Remove the step “Scout” of Heist', () => call('plotLine.remove', { id: step })],
    ['Mark Heist as done', () => call('quest.update', { id, set: { status: 'done' } })],
  ] as const) {
    const before = snapshot();
    edit();
    expect(call('history.undo', {})).toBe(label);
    expect(snapshot()).toEqual(before);
    call('history.redo', {});
  }
});

test('a clock is never filled past its segments', () => {
  const { call, add, line, lastStep } = plotCampaign();
  const quest = add('quest', 'Heist');
  const id = line(quest, 'clock', 'Alarm', { filled: 5 });
  const clock = () => call('quest.get', { id: quest }).clocks[0];
  call('plotLine.update', { id, set: { segments: 4 } });
  expect(clock()).toMatchObject({ segments: 4, filled: 4 });
  call('plotLine.update', { id, set: { segments: 12 } });
  const enlarged = lastStep();
  call('plotLine.update', { id, set: { filled: 9 } });
  call('history.revert', { id: enlarged });
  expect(clock()).toMatchObject({ segments: 4, filled: 4 });
});

test('bad input is refused with its cause, and changes nothing', () => {
  const { dispatch, add, line, snapshot } = plotCampaign();
  const [quest, note] = [add('quest', 'Heist'), add('note', 'Memo')];
  const [step, clock] = [line(quest, 'step', 'Scout'), line(quest, 'clock', 'Alarm')];
  const before = snapshot();
  for (const [command, input, message] of [
    ['plotLine.update', { id: clock, set: { segments: 13 } }, 'from 2 to 12, not 13.'],
    ['plotLine.update', { id: clock, set: { segments: 1 } }, 'from 2 to 12, not 1.'],
    ['plotLine.update', { id: clock, set: { filled: 7 } }, 'has 6 segments, so 7 cannot be filled'],
    ['plotLine.update', { id: step, set: { text: ' ' } }, 'A line cannot be empty.'],
    ['plotLine.update', { id: step, set: { text: 'B' }, base: { text: 'A' } }, 'somewhere else'],
    [
      'plotLine.add',
      { entryId: quest, type: 'step', text: 'A', filled: 1 },
      'A step has no "filled"',
    ],
    ['plotLine.add', { entryId: quest, type: 'scene', text: 'A' }, 'Heist is not a game session.'],
    ['plotLine.move', { id: step, to: 1 }, 'There is no position 1'],
    ['plotLine.remove', { id: 99 }, 'That line is no longer there.'],
    ['quest.update', { id: quest, set: { status: 'won' } }, 'must be one of: open, paused'],
    ['quest.update', { id: note, set: { status: 'done' } }, 'Memo is not a quest.'],
  ] as const) {
    expect(() => dispatch(command, input)).toThrow(message);
  }
  expect(snapshot()).toEqual(before);
});

test('a quest holds no more steps than the limit', () => {
  const { add, line, fillWithLines } = plotCampaign();
  const id = add('quest', 'Heist');
  fillWithLines(id, 'step', MAX_LINES - 1);
  line(id, 'step', 'Last');
  expect(() => line(id, 'step', 'One more')).toThrow('Heist can hold at most 200 steps.');
});

test('open quests leave out the finished and the trashed', () => {
  const { call, add, line } = plotCampaign();
  const [, done, trashed, last] = ['A', 'B', 'C', 'D'].map((name) => add('quest', name));
  line(last, 'step', 'Begin');
  call('quest.update', { id: done, set: { status: 'done' } });
  call('trash.add', { ids: [trashed] });
  const { total, quests } = call('quest.listOpen', { offset: 1 });
  expect(total).toBe(2);
  expect(quests.map(({ name, steps }) => [name, texts(steps)])).toEqual([['D', ['Begin']]]);
});

test('the lists sort and filter by status, steps left and date', () => {
  const { call, add, line, session } = plotCampaign();
  const names = (query) => call('table.page', { query, columns: [] }).rows.map(({ name }) => name);
  const [, lost] = [add('quest', 'Fresh'), add('quest', 'Lost')];
  line(lost, 'step', 'Look');
  call('quest.update', { id: lost, set: { status: 'failed' } });
  session('Winter', '2027-01-30');
  session('Autumn', '2026-10-02', 'played');
  session('Spring', '2027-04-01');

  const failed = { list: 'quests', filters: [{ key: 'status', anyOf: ['Failed'] }] };
  expect(names(failed)).toEqual(['Lost']);
  expect(names({ list: 'quests', filters: [{ key: 'stepsLeft', max: 0 }] })).toEqual(['Fresh']);
  expect(names({ list: 'sessions', sort: { key: 'date' } })).toEqual([
    'Autumn',
    'Winter',
    'Spring',
  ]);
  expect(names({ list: 'sessions', filters: [{ key: 'status', anyOf: ['Played'] }] })).toEqual([
    'Autumn',
  ]);
  expect(names({ list: 'sessions', filters: [{ key: 'date', anyOf: ['2027-04-01'] }] })).toEqual([
    'Spring',
  ]);
  call('quest.update', { id: lost, set: { status: 'open' } });
  expect(names(failed)).toEqual([]);
  expect(call('campaign.check', {})).toEqual(SOUND);
});
