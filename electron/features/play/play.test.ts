import { expect, test } from 'vitest';
import { ageAt } from '#shared/rules/calendar/date.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import pictures from '#electron/sample/maps.json' with { type: 'json' };
import { SOUND, testCampaign } from '#electron/testing.ts';

const visibility = 'players';

function table() {
  const campaign = testCampaign();
  const { call, get } = campaign;
  const withPicture = (id, base64 = pictures.tessaly) => {
    call('picture.set', { id, base64 });
    return get(id).picture;
  };
  return { ...campaign, withPicture, screen: () => call('players.screen', {}) };
}

test('showing a handout reveals it in one step, and hiding or deleting it takes it down', () => {
  const { add, call, get, screen, restart } = table();
  const id = add('note', 'Letter', { body: 'Come alone. %%A trap.%%' });
  expect(screen()).toEqual({ date: null, exhibit: null, turns: null, roll: null });
  call('screen.show', { id });
  restart();
  expect(screen().exhibit).toMatchObject({ name: 'Letter', body: { markdown: 'Come alone.' } });

  expect(call('history.undo', {})).toBe('Reveal and show Letter to players');
  expect([get(id).visibility, screen().exhibit]).toEqual(['hidden', null]);
  call('history.redo', {});
  call('entry.reveal', { ids: [id], visibility: 'hidden' });
  expect(screen().exhibit).toBeNull();
  call('history.undo', {});
  call('trash.add', { ids: [id] });
  expect(screen().exhibit).toBeNull();
  call('trash.empty', {});
  expect(call('campaign.check', {})).toEqual(SOUND);
  expect(() => call('screen.show', { id: add('map', 'Blank') })).toThrow('no picture');
});

test('a picture shown alone gives away neither its entry nor the next picture of it', () => {
  const { add, call, get, screen, withPicture } = table();
  const id = add('npc', 'Zyx');
  const disguise = withPicture(id);
  const ask = (hash) => () => call('players.screenPicture', { hash });
  expect(ask(disguise)).toThrow('No such picture');

  call('screen.show', { id, pictureOnly: true });
  const trueForm = withPicture(id, pictures.brineGate);
  expect(screen().exhibit).toEqual({ type: 'picture', picture: disguise, name: null });
  expect(get(id).visibility).toBe('hidden');
  expect(ask(disguise)().base64).toBe(pictures.tessaly);
  expect(ask(trueForm)).toThrow('No such picture');
  call('screen.clear', {});
  expect(ask(disguise)).toThrow('No such picture');
});

test('a map shows its revealed pins, and a handout no picture from inside a secret', () => {
  const { add, call, screen, withPicture } = table();
  const mapId = add('map', 'Coast');
  withPicture(mapId);
  const spot = { mapId, x: 0.5, y: 0.5 };
  call('pin.add', { ...spot, label: 'Port', visibility });
  call('pin.add', { ...spot, label: 'Cache' });
  call('pin.add', { ...spot, label: 'Hill', targetId: add('place', 'Lair'), visibility });
  call('screen.show', { id: mapId });
  expect(screen().exhibit.pins.map(({ name }) => name)).toEqual(['Port']);

  const hash = call('attachment.add', { base64: pictures.brineGate });
  call('screen.show', { id: add('note', 'A', { body: `> [!secret]\n> ![](picture:${hash})` }) });
  expect(() => call('players.screenPicture', { hash })).toThrow('No such picture');
  call('screen.show', { id: add('note', 'B', { body: `![](picture:${hash})` }) });
  expect(call('players.screenPicture', { hash }).base64).toBe(pictures.brineGate);
});

test('a shown clue is revealed, goes when it is removed, and comes back with undo', () => {
  const { add, call, screen } = table();
  const entryId = add('session', 'One');
  const line = (type, text) => call('plotLine.add', { entryId, type, text });
  const id = line('clue', 'It rang once.');
  call('screen.showClue', { id });
  expect(call('players.clues', {}).total).toBe(1);
  call('plotLine.remove', { id });
  expect(screen().exhibit).toBeNull();
  call('history.undo', {});
  expect(screen().exhibit.text.markdown).toBe('It rang once.');
  expect(() => call('screen.showClue', { id: line('scene', 'Ambush') })).toThrow('not a clue');
  expect(() => call('screen.showClue', { id: line('clue', '%%Hush%%') })).toThrow('secret');
});

test('the turn order names only whom players know, and leaves out the concealed', () => {
  const { add, call, screen } = table();
  const id = add('encounter', 'Ambush');
  call('encounter.update', { id, set: { mode: 'plain' } });
  for (const foe of [
    { entryId: add('pc', 'Ann', { visibility }) },
    { entryId: add('npc', 'Wolf', { visibility }), copies: 2 },
    { entryId: add('npc', 'Zyx') },
    { name: 'Bandit', copies: 1 },
    { entryId: add('npc', 'Sniper', { visibility }) },
  ])
    call('combatant.add', { id, ...foe });
  call('combatant.update', { id, combatant: 3, set: { name: 'The queen, changed' } });
  call('combatant.update', { id, combatant: 6, set: { concealed: true } });
  call('encounter.start', { id });
  expect(screen().turns).toBeNull();
  expect(call('screen.strangers', { id })).toEqual({});

  call('screen.keep', { fixture: 'turns', shown: true });
  expect(Object.values(call('screen.strangers', { id }))).toEqual(['Unknown 1', 'Unknown 2']);
  const names = () =>
    screen()
      .turns.fighters.map(({ name }) => name)
      .sort();
  expect(names()).toEqual(['Ann', 'Unknown 1', 'Unknown 2', 'Wolf', 'Wolf 1']);
  call('entry.reveal', { ids: [id], visibility });
  expect(names()).toEqual([
    'Ann',
    expect.stringMatching(/^Bandit/),
    'The queen, changed',
    'Unknown 1',
    'Wolf 1',
  ]);
  call('encounter.end', { id });
  expect(screen().turns).toBeNull();
});

test('the last open roll shows as its total alone, and a hidden one not at all', () => {
  const { call, screen } = table();
  call('dice.roll', { formula: '1d1+4' });
  expect(screen().roll).toBeNull();
  call('screen.keep', { fixture: 'roll', shown: true });
  call('dice.roll', { formula: '1d1+8', hidden: true });
  expect(screen().roll).toEqual([{ total: 5 }]);
});

test('the chosen game session is current until it is played', () => {
  const { add, call } = table();
  const [first, second] = [add('session', 'One'), add('session', 'Two')];
  const current = () => call('stage.get', {}).session?.id;
  expect(current()).toBe(first);
  call('stage.chooseSession', { id: second });
  expect(current()).toBe(second);
  call('session.update', { id: second, set: { status: 'played' } });
  expect(current()).toBe(first);
  expect(() => call('stage.chooseSession', { id: second })).toThrow('has been played');
  expect(() => call('stage.chooseSession', { id: add('npc', 'Ann') })).toThrow(
    'not a game session',
  );
});

test('a whole name in the box gives its entry and is no step, and other text is a note', () => {
  const { add, call } = table();
  const ann = add('npc', 'Ann Örm');
  expect(call('stage.enter', { text: 'ann orm' })).toBe(ann);
  expect(call('stage.get', {}).session).toBeNull();
  expect(call('stage.enter', { text: 'Ann Örm!' })).toBeNull();
  expect(call('log.list', {}).lines).toMatchObject([{ text: 'Ann Örm!' }]);
  call('history.undo', {});
  call('history.undo', {});
  expect(call('search', { text: 'Ann' })).toEqual([]);
});

test('a quick note starts a game session if need be, keeps its game time, and links and is found', () => {
  const { add, call } = table();
  const ann = add('npc', 'Ann');
  const { now } = call('campaign.get', {});
  call('quickNote.add', { text: '[[Ann]] took a bribe' });
  call('campaign.update', { set: { now: now + HOUR } });
  call('quickNote.add', { text: 'Rain' });
  const { id, name } = call('stage.get', {}).session;
  expect(name).toBe('Session 1');
  expect(call('quickNote.list', { id }).notes).toMatchObject([
    { at: now + HOUR, text: 'Rain' },
    { at: now, text: `[[#${ann}]] took a bribe` },
  ]);
  expect(call('search', { text: 'bribe' })).toMatchObject([{ id }]);
  expect(call('link.backlinks', { id: ann }).total).toBe(1);
});

test('an improvised NPC is a hidden local in the cast, and one undo takes all of it back', () => {
  const { add, call, get, snapshot } = table();
  const realm = add('realm', 'Vael', { details: { techLevel: 12 } });
  const inn = add('place', 'Inn', { placeId: realm });
  for (const placeId of [realm, inn, inn]) add('pc', 'Hero', { placeId });
  const before = snapshot();
  const npc = get(call('stage.improvise', { seed: 5 }));
  expect(npc).toMatchObject({
    visibility: 'hidden',
    path: [{ id: inn }, { id: realm }],
    origin: { id: realm },
    sheets: { sicarius: { stats: { TL: 12 } } },
  });
  expect(ageAt(npc.details.bornAt, call('campaign.get', {}).now)).toBe(
    npc.sheets.sicarius.startingAge,
  );
  expect(call('stage.get', {}).session.cast).toMatchObject([{ id: npc.id }]);
  call('history.undo', {});
  expect(snapshot()).toEqual(before);
});

test('unknown foes are numbered as they were added, whatever their names', () => {
  const { add, call, screen } = table();
  const id = add('encounter', 'Ambush');
  call('encounter.update', { id, set: { mode: 'plain' } });
  for (const name of ['Wolf', 'Archer']) call('combatant.add', { id, name });
  call('combatant.update', { id, combatant: 1, set: { own: { initiative: 99 } } });
  call('encounter.start', { id });
  call('screen.keep', { fixture: 'turns', shown: true });
  expect(screen().turns.fighters.map(({ name }) => name)).toEqual(['Unknown 1', 'Unknown 2']);
});

test('a party without sheets keeps its plain hit points against a creature that has one', () => {
  const { add, call } = table();
  add('pc', 'Ann');
  call('ownSystem.start', { from: 'd20' });
  const foeId = add('creature', 'Stoat', { sheets: { d20: { printed: { hp: 9 } } } });
  const id = call('stage.improviseFight', { foeId });
  expect(call('encounter.get', { id }).mode).toBe('plain');
});
