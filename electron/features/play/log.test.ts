import { expect, test } from 'vitest';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';
import { transferring } from '#electron/transfer/testing.ts';

function evening(present = true) {
  const campaign = testCampaign();
  campaign.call('stage.attend', { present });
  const log = (id?) =>
    campaign
      .call('log.list', { id })
      .lines.map(({ text }) => text)
      .reverse();
  return { ...campaign, log };
}

test('the log keeps an evening in order, over a restart, and undo takes a line back', () => {
  const { add, call, log, restart } = evening();
  const entryId = add('session', 'One');
  const clue = call('plotLine.add', { entryId, type: 'clue', text: 'It rang *once*.' });
  call('dice.roll', { formula: '1d1+4 >= 3' });
  call('quickNote.add', { text: 'They knock.' });
  call('screen.showClue', { id: clue });
  call('screen.showClue', { id: clue });
  call('entry.reveal', { ids: [add('npc', 'Orm')], visibility: 'players' });
  call('clock.advance', { seconds: HOUR });
  restart();
  expect(log()).toEqual([
    'Rolled 1d1+4 >= 3: 5, a success by 2',
    'They knock.',
    'Revealed: It rang once.',
    'Revealed: Orm',
    'Time passes: 1 hour',
  ]);
  call('history.undo', {});
  expect(log()).toHaveLength(4);
  call('history.redo', {});
  expect(log()).toHaveLength(5);
  call('log.remove', { id: call('log.list', {}).lines[0].id });
  expect(log(entryId)).toHaveLength(4);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('the log runs from the first thing done at the table until the game session or the app ends', () => {
  const { add, call, log, restart } = evening(false);
  const [first, second] = [add('session', 'One'), add('session', 'Two')];
  const roll = (total) => call('dice.roll', { formula: `${total}d1` });
  const visit = (work?) => {
    call('stage.attend', { present: true });
    work?.();
    call('stage.attend', { present: false });
  };
  roll(1);
  visit();
  call('entry.reveal', { ids: [add('npc', 'Orm')], visibility: 'players' });
  visit(() => roll(2));
  roll(3);
  call('session.update', { id: first, set: { status: 'played' } });
  roll(4);
  visit(() => roll(5));
  restart();
  roll(6);
  expect(log(first)).toEqual(['Rolled 2d1: 2', 'Rolled 3d1: 3']);
  expect(log(second)).toEqual(['Rolled 5d1: 5']);
});

test('the result of a random table is logged as it reads, and can be undone', () => {
  const { add, call, log } = evening();
  const id = add('table', 'Road');
  call('rolls.addRow', { tableId: id, text: `*Only* [[#${add('npc', 'Orm')}]]` });
  expect(call('stage.rollTable', { id })).toHaveLength(1);
  expect(log()).toEqual(['Road: Only Orm']);
  call('history.undo', {});
  expect([log(), call('rolls.get', { id }).rows.length]).toEqual([[], 1]);
});

test('a reveal from the tree, and a fight that starts from a note, are logged like any other', () => {
  const { add, call, log } = evening();
  call('folder.reveal', { ids: [add('npc', 'Orm')], visibility: 'players' });
  call('block.fight', { source: 'name: Ford\ncreatures:\n  - Goblin' });
  expect(log().slice(0, 2)).toEqual(['Revealed: Orm', 'Fight: Ford begins']);
});

test('the log of a deleted game session goes with it, and not to the next one', () => {
  const { add, call, log } = evening();
  const id = add('session', 'One');
  call('dice.roll', { formula: '1d1' });
  call('trash.add', { ids: [id] });
  call('trash.empty', {});
  expect(log(add('session', 'Two'))).toEqual([]);
});

test('a roll starts no game session, and the first one takes the lines that waited', () => {
  const { call, log } = evening();
  call('dice.roll', { formula: '1d1' });
  expect([call('stage.get', {}).session, log()]).toEqual([null, ['Rolled 1d1: 1']]);
  call('quickNote.add', { text: 'Lucky.' });
  const { id } = call('stage.get', {}).session;
  call('session.update', { id, set: { status: 'played' } });
  expect([log(id), log()]).toEqual([['Rolled 1d1: 1', 'Lucky.'], []]);
});

test('a fight on the spot holds the party and the foe, and its blows outlast a reset', () => {
  const { add, call, log } = evening();
  add('pc', 'Ann');
  const id = call('stage.improviseFight', { foeId: add('npc', 'Orm') });
  expect(call('encounter.get', { id }).combatants).toMatchObject([
    { name: 'Ann', side: 'Party' },
    { name: 'Orm', side: 'Foes' },
  ]);
  call('encounter.start', { id });
  call('encounter.end', { id });
  const blows = call('encounter.log', { id }).lines.map(({ text }) => text);
  expect(blows).not.toEqual([]);
  call('encounter.reset', { id });
  expect(log()).toEqual(['Fight with Orm begins', ...blows.reverse(), 'Fight with Orm ends']);
});

test('a fight on the spot goes by plain hit points until someone in it has a filled sheet', () => {
  const { add, call } = evening();
  const modeOf = (id) => call('encounter.get', { id }).mode;
  add('pc', 'Ann');
  expect(modeOf(call('stage.improviseFight', {}))).toBe('plain');
  add('pc', 'Bo', { sheets: { sicarius: { stats: { MI: 50, EN: 50, MAS: 50, SP: 50 } } } });
  expect(modeOf(call('stage.improviseFight', {}))).toMatch(/sicarius/);
});

test.each(['', 'We met.', 'We met.\n```\nan open fence', '> [!note] A quote', '- a list'])(
  'the draft keeps the recap %j, and players read none of it',
  (recap) => {
    const { add, call } = evening();
    const id = add('session', 'One', { visibility: 'players' });
    call('session.update', { id, set: { recap } });
    const known = call('players.session', { id });
    call('quickNote.add', { text: 'CANARY\n\n# CANARY\r```\n%%CANARY%%' });
    call('entry.reveal', { ids: [add('npc', '*Orm* %%')], visibility: 'players' });
    call('dice.roll', { formula: '1d1' });
    call('log.draftRecap', {});
    const drafted = call('session.get', { id }).recap;
    expect(drafted).toContain(recap);
    expect(drafted).toMatch(/CANARY[^]*Revealed: \\\*Orm/);
    expect(drafted).not.toContain('1d1');
    expect(call('players.session', { id })).toEqual(known);
  },
);

test('a second draft adds only what is new', () => {
  const { call } = evening();
  call('quickNote.add', { text: 'First' });
  const id = call('log.draftRecap', {});
  expect(() => call('log.draftRecap', {})).toThrow('nothing new');
  call('quickNote.add', { text: 'Second' });
  call('log.draftRecap', {});
  expect(call('session.get', { id }).recap.match(/First|Second/g)).toEqual(['First', 'Second']);
});

test('a change to a pool is logged, and a change to its size is not', () => {
  const { add, call, log } = evening();
  const id = add('pc', 'Ann', {
    sheets: { sicarius: { stats: { MI: 50, EN: 50, MAS: 50, SP: 50 } } },
  });
  call('plainSheet.update', { id, set: { hitPoints: 30 } });
  call('plainSheet.update', { id, set: { lost: 12 } });
  call('plainSheet.update', { id, set: { hitPoints: 40 } });
  call('sheet.update', { ids: [id], system: 'sicarius', patch: { lost: { LIF: 5 } } });
  call('sheet.update', { ids: [id], system: 'sicarius', patch: { lost: { LIF: 2 } } });
  expect(log()).toEqual([
    'Ann loses 12 Hit points, and has 18 of 30',
    expect.stringMatching(/^Ann loses 5 Life/),
    expect.stringMatching(/^Ann regains 3 Life/),
  ]);
});

test('the log comes through a JSON export and back in its order', async () => {
  const [from, to] = [transferring(), transferring()];
  from.call('stage.attend', { present: true });
  from.call('dice.roll', { formula: '1d1' });
  from.call('quickNote.add', { text: 'Between' });
  from.call('clock.advance', { seconds: HOUR });
  await to.load(await from.save('json'));
  expect(to.call('log.list', {})).toEqual({ ...from.call('log.list', {}), total: 3 });
});
