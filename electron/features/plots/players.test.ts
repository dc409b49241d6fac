import { expect, test } from 'vitest';
import { commandTable } from '#electron/core/commands.ts';
import { plotCampaign } from './testing.ts';
import { FEATURES } from '#electron/host/features.ts';

const { commands } = commandTable(FEATURES);

const revealed = { visibility: 'players' } as const;

/** Every secret holds the word MARKER. */
function campaignWithSecrets() {
  const campaign = plotCampaign();
  const { call, add, line } = campaign;
  const villain = add('npc', 'MARKER villain');
  const friend = add('npc', 'Friend', revealed);
  const dead = add('npc', 'MARKER in the trash', revealed);
  const withSecrets = (text) => `${text} %%MARKER comment%%\n\n> [!secret]\n> MARKER callout`;

  const quest = add('quest', 'Heist', revealed);
  line(quest, 'step', 'MARKER step', { done: true });
  line(quest, 'step', withSecrets('Scout'), { ...revealed, done: true });
  line(quest, 'step', '%%MARKER whole step%%', revealed);
  line(quest, 'clock', 'MARKER clock');
  line(quest, 'clock', withSecrets('Alarm'), { ...revealed, segments: 4, filled: 3 });
  const hiddenQuest = add('quest', 'MARKER quest');
  line(hiddenQuest, 'step', 'MARKER step of a hidden quest', revealed);

  const session = add('session', 'Opening', revealed);
  call('session.update', {
    id: session,
    set: { date: '2027-03-05', recap: withSecrets('We won') },
  });
  call('cast.add', { id: session, memberIds: [villain, friend] });
  line(session, 'scene', 'MARKER scene', { notes: 'MARKER notes', done: true });
  line(session, 'task', 'MARKER task', { done: true });
  line(session, 'clue', 'MARKER clue', { aboutId: friend });
  line(session, 'clue', '%%MARKER whole clue%%', { ...revealed, aboutId: friend });
  line(session, 'clue', withSecrets('Wet boots'), { ...revealed, aboutId: villain });

  const hiddenSession = add('session', 'MARKER session');
  call('session.update', { id: hiddenSession, set: { recap: 'MARKER recap' } });
  line(hiddenSession, 'clue', 'A limp', { ...revealed, aboutId: friend });
  line(hiddenSession, 'clue', 'A grave', { ...revealed, aboutId: dead });
  const trashedSession = add('session', 'MARKER trashed session', revealed);
  line(trashedSession, 'clue', 'MARKER clue in the trash', revealed);
  call('trash.add', { ids: [dead, trashedSession] });
  const last = trashedSession;
  return { ...campaign, villain, friend, quest, hiddenQuest, session, hiddenSession, last };
}

test('no secret reaches any answer or refusal that players get', () => {
  const { dispatch, line, session, villain, quest, last } = campaignWithSecrets();
  line(session, 'clue', `Seen with [[#${villain}]]`, revealed);
  line(quest, 'step', `Follow [[#${villain}]]`, revealed);
  const ask = (command, input) => {
    try {
      return JSON.stringify(dispatch(command, input));
    } catch (error) {
      return String(error);
    }
  };
  const ids = Array.from({ length: last + 1 }, (_, index) => index + 1);
  const inputs = [{}, ...ids.flatMap((id) => [{ id }, { aboutId: id }])];
  const heard = Object.keys(commands)
    .filter((command) => command.startsWith('players.'))
    .flatMap((command) => inputs.map((input) => ask(command, input)))
    .join('\n');
  for (const known of ['Scout', 'Alarm', 'We won', 'Wet boots', 'A limp'])
    expect(heard).toContain(known);
  expect(heard).not.toContain('MARKER');
  expect(heard).not.toContain(`[[#${villain}]]`);
  expect(dispatch('players.search', { text: 'MARKER' })).toEqual({ total: 0, entries: [] });
});

test('players get exactly what is revealed of a quest and a game session', () => {
  const { call, quest, session } = campaignWithSecrets();
  const text = (markdown) => expect.objectContaining({ markdown });
  expect(call('players.quest', { id: quest })).toEqual({
    status: 'open',
    steps: [{ text: text('Scout'), done: true }],
    clocks: [{ text: text('Alarm'), segments: 4, filled: 3 }],
  });
  expect(call('players.session', { id: session })).toEqual({
    date: '2027-03-05',
    recap: text('We won'),
    clues: [
      { text: text('Wet boots'), about: null, session: expect.objectContaining({ id: session }) },
    ],
  });
});

test('the list of clues names only known entries, and counts only what it lists', () => {
  const { call, friend } = campaignWithSecrets();
  const list = (input) => {
    const { total, clues } = call('players.clues', input);
    return [
      total,
      ...clues.map((clue) => [clue.text.markdown, clue.about?.name, clue.session?.name]),
    ];
  };
  const limp = ['A limp', 'Friend', undefined];
  expect(list({})).toEqual([
    3,
    ['A grave', undefined, undefined],
    limp,
    ['Wet boots', undefined, 'Opening'],
  ]);
  expect(list({ offset: 1, limit: 1 })).toEqual([3, limp]);
  expect(list({ aboutId: friend })).toEqual([1, limp]);
});

test('a hidden entry gets the same refusal as one that does not exist', () => {
  const { call, hiddenQuest, hiddenSession, villain } = campaignWithSecrets();
  for (const id of [hiddenQuest, hiddenSession, villain, 9999]) {
    expect(() => call('players.quest', { id })).toThrow('Players know of no such entry.');
    expect(() => call('players.session', { id })).toThrow('Players know of no such entry.');
    expect(() => call('players.clues', { aboutId: id })).toThrow('Players know of no such entry.');
  }
});
