import { expect, test } from 'vitest';
import { followingName, MAX_CAST, MAX_LINES } from '#shared/features/plots/model.ts';
import { SOUND } from '#electron/testing.ts';
import { plotCampaign, texts } from './testing.ts';

function halfPlayed() {
  const campaign = plotCampaign();
  const { call, add, line, session } = campaign;
  const id = session('Session 9: The ford', '2027-03-05');
  const miller = add('npc', 'Miller');
  call('cast.add', { id, memberIds: [miller] });
  line(id, 'scene', 'Arrival', { done: true });
  line(id, 'scene', 'Ambush', { notes: 'Six **crossbows**' });
  line(id, 'scene', 'Parley');
  line(id, 'clue', 'Wet boots', { visibility: 'players' });
  line(id, 'clue', 'Flour on the blade', { aboutId: miller });
  line(id, 'task', 'Snacks', { done: true });
  line(id, 'task', 'Map');
  return { ...campaign, id, miller };
}

test('carrying over puts what is unused after the lines of the next game session', () => {
  const { call, line, session, snapshot, id, miller } = halfPlayed();
  const next = session('Session 10', '2027-03-12');
  line(next, 'scene', 'Breakfast');
  const before = snapshot();

  expect(call('session.carryOver', { id })).toBe(next);
  const after = snapshot();
  expect(call('session.get', { id })).toMatchObject({
    status: 'played',
    date: '2027-03-05',
    scenes: [{ text: 'Arrival' }],
    clues: [{ text: 'Wet boots' }],
    tasks: [{ text: 'Snacks' }],
    cast: [{ id: miller }],
  });
  expect(call('session.next', {})).toMatchObject({
    id: next,
    scenes: [
      { text: 'Breakfast', carriedFrom: null },
      { text: 'Ambush', notes: 'Six **crossbows**', done: false, carriedFrom: { id } },
      { text: 'Parley' },
    ],
    clues: [{ text: 'Flour on the blade', about: { id: miller }, visibility: 'hidden' }],
    tasks: [{ text: 'Map' }],
  });
  expect(() => call('session.carryOver', { id })).toThrow('has no unused scene');

  expect(call('history.undo', {})).toBe(
    'Carry 2 scenes, 1 clue, 1 checklist item over to Session 10',
  );
  expect(snapshot()).toEqual(before);
  call('history.redo', {});
  expect(snapshot()).toEqual(after);
});

test('carrying over makes a game session when none follows, and search follows the lines', () => {
  const { call, session, snapshot, id } = halfPlayed();
  session('Earlier', '2027-03-01');
  session('Played', '2027-04-01', 'played');
  call('trash.add', { ids: [session('Cancelled', '2027-03-06')] });
  const found = () => call('search', { text: 'crossbows' }).map(({ name }) => name);
  const before = snapshot();

  const next = call('session.get', { id: call('session.carryOver', { id }) });
  expect(next).toMatchObject({ name: 'Session 10', status: 'planned', date: null });
  expect(texts(next.scenes)).toEqual(['Ambush', 'Parley']);
  expect(found()).toEqual(['Session 10']);
  expect(call('campaign.check', {})).toEqual(SOUND);
  call('history.undo', {});
  expect(snapshot()).toEqual(before);
  expect(found()).toEqual(['Session 9: The ford']);
});

test('carrying over moves nothing when the next game session has no room for all of it', () => {
  const { call, session, snapshot, fillWithLines, id } = halfPlayed();
  fillWithLines(session('Full'), 'clue', MAX_LINES);
  const before = snapshot();
  expect(() => call('session.carryOver', { id })).toThrow('Full can hold at most 200 clues.');
  expect(snapshot()).toEqual(before);
});

test('game sessions follow each other by date, then undated ones as they were made', () => {
  const { call, add, session } = plotCampaign();
  expect(call('session.next', {})).toBeNull();
  const someday = add('session', 'Someday');
  const evening = session('Evening', '2027-05-01');
  const night = session('Night', '2027-05-01');
  const april = session('April', '2027-04-01');
  const after = (id) => call('session.get', { id }).next?.id;
  expect(call('session.next', {})?.id).toBe(april);
  expect([april, evening, night].map(after)).toEqual([evening, night, someday]);
});

test.each([
  ['Session 9: The ford', 'Session 10'],
  ['Episode 07', 'Episode 08'],
  ['3. The ford', '4'],
  ['The 3 kings', 'After The 3 kings'],
  ['Game 2027-01-02', 'After Game 2027-01-02'],
  ['x'.repeat(200), `After ${'x'.repeat(60)}…`],
])('the game session after "%s" is named "%s"', (name, following) => {
  expect(followingName(name)).toBe(following);
});

test('an entry lists its game sessions and clues, and leaves them when it is deleted', () => {
  const { call, session, id, miller } = halfPlayed();
  const later = session('Later', '2027-06-01');
  call('cast.add', { id: later, memberIds: [miller, miller] });
  call('cast.add', { id: later, memberIds: [miller] });
  const casting = () => call('cast.sessions', { id: miller }).sessions.map((head) => head.id);
  expect(casting()).toEqual([later, id]);
  expect(call('clue.about', { id: miller })).toMatchObject({
    total: 1,
    clues: [{ text: 'Flour on the blade', session: { id } }],
  });
  call('trash.add', { ids: [later] });
  expect(casting()).toEqual([id]);
  call('cast.remove', { id, memberIds: [miller] });
  expect(casting()).toEqual([]);
  call('history.undo', {});

  call('trash.add', { ids: [miller] });
  call('trash.empty', {});
  expect(call('session.get', { id })).toMatchObject({
    cast: [],
    clues: [{}, { text: 'Flour on the blade', about: null }],
  });
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('a bad date, cast or subject is refused, and changes nothing', () => {
  const { call, add, line, snapshot, id } = halfPlayed();
  const gone = add('npc', 'Gone');
  call('trash.add', { ids: [gone] });
  const crowd = call('entry.create', {
    entries: Array.from({ length: MAX_CAST }, () => ({ kind: 'note', name: 'Extra' })),
  });
  const before = snapshot();
  for (const date of ['2027-02-29', '5 March', ''])
    expect(() => call('session.update', { id, set: { date } })).toThrow('must be a real day');
  expect(() => call('session.update', { id, set: { date: null }, base: { date: null } })).toThrow(
    'changed somewhere else',
  );
  expect(() => call('cast.add', { id, memberIds: [id] })).toThrow('cannot be in its own cast');
  expect(() => call('cast.add', { id, memberIds: [gone] })).toThrow('Gone is in the trash');
  expect(() => call('cast.add', { id, memberIds: crowd })).toThrow('at most 200 entries');
  expect(() => line(id, 'clue', 'Hint', { aboutId: 9999 })).toThrow('There is no entry 9999');
  expect(() => line(id, 'scene', 'Open', { visibility: 'players' })).toThrow('A scene has no');
  expect(snapshot()).toEqual(before);
});
