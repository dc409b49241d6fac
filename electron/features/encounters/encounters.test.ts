import { expect, test } from 'vitest';
import { DAY } from '#shared/rules/calendar/units.ts';
import { testCampaign } from '#electron/testing.ts';

type Loose = ReturnType<typeof JSON.parse>;

function plainFight(campaign = testCampaign(), name = 'Ambush') {
  const { call, add } = campaign;
  const id = add('encounter', name);
  call('encounter.update', { id, set: { mode: 'plain', seed: 1 } });
  const get = () => call('encounter.get', { id }) as Loose;
  const who = (called) => get().combatants.find((combatant) => combatant.name === called);
  const set = (called, values) =>
    call('combatant.update', { id, combatant: who(called).id, set: values });
  const move = (called, moveId, answers = {}) =>
    call('encounter.move', { id, combatant: who(called).id, move: moveId, answers });
  const acting = () =>
    get().combatants.find((combatant) => combatant.id === get().state.acting).name;
  return { ...campaign, campaign, id, get, who, set, move, acting };
}

test('wounding a copy leaves its template and the other copies alone', () => {
  const { call, add, get, id, who, move, snapshot } = plainFight();
  const sheets = { sicarius: { stats: { EN: 50, MI: 50, MAS: 50 } } };
  const goblin = add('npc', 'Goblin', { sheets });
  call('combatant.add', { id, entryId: goblin, copies: 3 });
  for (const { id: combatant } of get().combatants) {
    call('combatant.update', { id, combatant, set: { sheet: { hitPoints: 7 } } });
  }
  const stored = () => snapshot().filter(([table]) => table === 'sheets' || table === 'entries');
  const before = stored();
  call('encounter.start', { id });
  move('Goblin 2', 'damage', { amount: 5, target: who('Goblin 2').id });
  expect(get().combatants.map(({ sheet }) => sheet.lost)).toEqual([0, 5, 0]);
  call('encounter.end', { id });
  expect(stored()).toEqual(before);
  call('encounter.reset', { id });
  expect(who('Goblin 2').sheet).toMatchObject({ hitPoints: 7, lost: 0 });
});

test('a newcomer joins its like, whatever their side is called', () => {
  const { call, add, get, id } = plainFight();
  const bandit = { id, entryId: add('npc', 'Bandit'), copies: 1 };
  call('combatant.add', { ...bandit, side: 'Gang' });
  call('combatant.add', { id, entryId: add('pc', 'Ada'), side: 'Crew' });
  for (const more of [bandit, { id, entryId: add('pc', 'Bo') }, { id, name: 'Wolf' }])
    call('combatant.add', more);
  expect(get().combatants.map(({ side }) => side)).toEqual([
    'Gang',
    'Crew',
    'Gang',
    'Crew',
    'Foes',
  ]);
});

test('a player character carries wounds into the next fight, and through a restart in round 3', () => {
  const first = plainFight();
  const { call, add } = first;
  const hero = add('pc', 'Hero');
  call('combatant.add', { id: first.id, entryId: hero });
  first.set('Hero', { sheet: { hitPoints: 30 } });
  call('encounter.start', { id: first.id });
  first.move('Hero', 'damage', { amount: 23, target: 1 });
  call('encounter.end', { id: first.id });

  const next = plainFight(first.campaign, 'Rematch');
  call('combatant.add', { id: next.id, entryId: hero });
  call('combatant.add', { id: next.id, name: 'Wolf' });
  next.set('Wolf', { own: { initiative: 99 } });
  call('encounter.start', { id: next.id });
  for (let turn = 0; turn < 5; turn += 1) next.move(next.acting(), 'next');
  next.restart();
  expect(next.get().state.round).toBe(3);
  expect(next.acting()).toBe('Hero');
  expect(next.who('Hero').sheet).toMatchObject({ hitPoints: 30, lost: 23 });
  expect(call('encounter.running', {}).map(({ name }) => name)).toEqual(['Rematch']);
});

test('conditions count down on their bearer’s turns, and fallen copies are passed over', () => {
  const { call, id, who, set, move, acting } = plainFight();
  for (const [name, initiative] of Object.entries({ Ash: 3, Birch: 2, Cedar: 1 })) {
    call('combatant.add', { id, name });
    set(name, { own: { initiative }, sheet: { hitPoints: 4 } });
  }
  call('encounter.start', { id });
  move('Ash', 'condition', { name: 'Dazed', turns: 2, target: who('Cedar').id });
  move('Ash', 'damage', { amount: '4d1+5', target: who('Birch').id });
  move('Ash', 'next');
  expect(acting()).toBe('Cedar');
  move('Cedar', 'next');
  expect(who('Cedar').own.conditions).toEqual([{ name: 'Dazed', turns: 1 }]);
  call('combatant.remove', { id, combatant: who('Ash').id });
  move('Cedar', 'next');
  expect(who('Cedar').own.conditions).toEqual([]);
});

test('a whole fight is undone step by step, clock included', () => {
  const { call, add, id, set, move, snapshot } = plainFight();
  call('combatant.add', { id, entryId: add('pc', 'Hero') });
  set('Hero', { sheet: { hitPoints: 9 } });
  const [before, { now }] = [snapshot(), call('campaign.get', {})];
  call('encounter.start', { id });
  move('Hero', 'damage', { amount: '1d4', target: 1 });
  move('Hero', 'next');
  call('encounter.end', { id });
  expect(call('campaign.get', {}).now).toBe(now + 12);
  for (let step = 0; step < 4; step += 1) call('history.undo', {});
  expect(snapshot()).toEqual(before);
});

test('what cannot be done is refused with the reason', () => {
  const { call, add, id, set, move } = plainFight();
  const hero = add('pc', 'Hero');
  expect(() => call('encounter.start', { id })).toThrow('Ambush has no combatants yet.');
  expect(() => call('encounter.get', { id: hero })).toThrow('Hero is not an encounter.');
  call('combatant.add', { id, entryId: hero });
  expect(() => call('combatant.add', { id, entryId: hero })).toThrow('Hero is in Ambush already.');
  expect(() => call('combatant.add', { id, name: 'Rat', copies: 200 })).toThrow('at most 200');
  expect(() => set('Hero', { sheet: { initiative: '1d1!' } })).toThrow('explodes on every face');
  expect(() => move('Hero', 'next')).toThrow('Ambush has not started.');
  call('encounter.start', { id });
  expect(() => move('Hero', 'fly')).toThrow('Hero cannot make the move "fly" now.');
  expect(() => move('Hero', 'damage', { amount: 1 })).toThrow('Hero has no hit points yet');
  expect(() => move('Hero', 'damage')).toThrow('Amount cannot be empty.');
});

test('a group rolls a check, each by their own values, into a log that lasts', () => {
  const { call, add, restart } = testCampaign();
  const party = add('group', 'Party');
  const ids = ['3', '-1'].map((value) =>
    add('pc', `Has ${value}`, { fields: [{ name: 'Str', value }] }),
  );
  call('relation.add', { ids, type: 'member', otherId: party });
  call('dice.roll', { formula: '1d1-@str >= 1', ids: [party], hidden: true });
  restart();
  expect(call('dice.log', {}).rolls).toMatchObject([
    {
      hidden: true,
      results: [
        { who: 'Has 3', total: -2, verdict: { success: false } },
        { who: 'Has -1', total: 2, verdict: { success: true, margin: 1 } },
      ],
    },
  ]);
  expect(() => call('dice.roll', { formula: '@dex', ids })).toThrow(
    'Has 3: There is no value named @dex',
  );
});

test('a newcomer does not inherit the spent turn of one who was removed', () => {
  const { call, id, who, set, move, acting } = plainFight();
  for (const [name, initiative] of Object.entries({ Slow: 99, Quick: 100 })) {
    call('combatant.add', { id, name });
    set(name, { own: { initiative } });
  }
  call('encounter.start', { id });
  move('Quick', 'next');
  call('combatant.remove', { id, combatant: who('Quick').id });
  call('combatant.add', { id, name: 'Late' });
  move('Slow', 'next');
  expect(acting()).toBe('Late');
});

test('a copy can go without what its template has', () => {
  const { call, add } = testCampaign();
  const gear = { weapon: 'Sword', armour: 'Mail' };
  const [id, entryId] = [
    add('encounter', 'Gate'),
    add('npc', 'Guard', { sheets: { sicarius: { gear } } }),
  ];
  call('combatant.add', { id, entryId, copies: 1 });
  for (const change of [{ armour: null }, { shield: 'Small shield' }])
    call('combatant.update', { id, combatant: 1, set: { sheet: { gear: change } } });
  const [{ sheet }] = (call('encounter.get', { id }) as Loose).combatants;
  expect(sheet.gear).toEqual({ weapon: 'Sword', shield: 'Small shield' });
});

test('what was typed for one fight is gone when it is prepared again, but hit points stay', () => {
  const { call, id, set, who } = plainFight();
  call('combatant.add', { id, name: 'Rat' });
  set('Rat', { own: { initiative: 3 } });
  call('encounter.start', { id });
  set('Rat', { own: { initiative: 17 }, sheet: { hitPoints: 2 } });
  expect(who('Rat').own.initiative).toBe(17);
  call('encounter.reset', { id });
  expect(who('Rat')).toMatchObject({ own: { initiative: 3 }, sheet: { hitPoints: 2 } });
});

test('a condition given to whoever is acting lasts until the end of their next turn', () => {
  const { call, id, who, set, move } = plainFight();
  for (const [name, initiative] of Object.entries({ Ash: 2, Birch: 1 })) {
    call('combatant.add', { id, name });
    set(name, { own: { initiative } });
  }
  call('encounter.start', { id });
  move('Ash', 'condition', { name: 'Dodging', turns: 1 });
  move('Ash', 'next');
  move('Birch', 'next');
  expect(who('Ash').own.conditions).toEqual([{ name: 'Dodging', turns: 1 }]);
  move('Ash', 'next');
  expect(who('Ash').own.conditions).toEqual([]);
});

test('players see their own characters by name, and never one who joins concealed', () => {
  const { call, add, id } = plainFight();
  const hero = add('pc', 'Hero');
  call('combatant.add', { id, entryId: hero });
  call('combatant.add', { id, entryId: hero, copies: 1, name: 'Double' });
  call('encounter.start', { id });
  call('screen.keep', { fixture: 'turns', shown: true });
  const { turns } = call('players.screen', {});
  expect(turns.fighters.map(({ name }) => name).sort()).toEqual(['Hero', 'Unknown 1']);
  call('combatant.add', { id, name: 'Sniper', copies: 2, concealed: true });
  expect(call('players.screen', {}).turns.fighters).toHaveLength(2);
});

test('a decision that comes up in the time of a fight is kept', () => {
  const { call, add, id } = plainFight();
  const dawn = call('campaign.get', {}).now + 10 * DAY;
  call('event.create', { events: [{ name: 'The siege begins', at: dawn }] });
  call('campaign.update', { set: { now: dawn - (dawn % DAY) - 1 } });
  call('combatant.add', { id, entryId: add('pc', 'Hero') });
  call('encounter.start', { id });
  call('encounter.end', { id });
  expect(call('chronicle.notes', {}).notes).toMatchObject([
    { text: 'On the calendar: The siege begins.', decision: 'open' },
  ]);
  expect(call('chronicle.list', { entryId: id }).reports).toMatchObject([{ label: 'End Ambush' }]);
});

test('an encounter with no place is fought where its combatants stand, the players’ first', () => {
  const { call, add, id, get } = plainFight();
  const [wild, calm, far] = [30, -10, 5].map((level) => add('realm', `At ${level}`, { level }));
  const join = (kind, placeId, more = {}) =>
    call('combatant.add', { id, entryId: add(kind, 'Someone', { placeId }), ...more });
  expect(get().level).toBeNull();
  join('npc', far, { copies: 3 });
  expect(get().level).toBe(5);
  for (const placeId of [far, calm, calm]) join('npc', placeId);
  expect(get().level).toBe(-10);
  join('pc', add('place', 'Inn', { placeId: wild }));
  expect(get()).toMatchObject({ level: 30, realm: { id: wild } });
  call('entry.move', { ids: [id], placeId: far });
  expect(get().level).toBe(5);
});

test('hit points are changed outside a fight, and healing starts from none, never from less', () => {
  const { call, add, id, who, move } = plainFight();
  const hero = add('pc', 'Hero');
  call('plainSheet.update', { id: hero, set: { hitPoints: 9, lost: 9 } });
  call('plainSheet.update', { id: hero, set: { hitPoints: 5 } });
  call('combatant.add', { id, entryId: hero });
  call('encounter.start', { id });
  move('Hero', 'heal', { amount: 2 });
  expect(who('Hero').sheet).toEqual({ hitPoints: 5, lost: 3 });
  expect(() => call('plainSheet.update', { id: hero, set: { lost: -1 } })).toThrow('from 0 to');
  expect(() => call('plainSheet.update', { id, set: {} })).toThrow('Ambush is not a character.');
});

test('rolls stay hidden over a restart, until the switch is turned off', () => {
  const { call, restart } = testCampaign();
  call('dice.hide', { hidden: true });
  restart();
  expect(call('dice.roll', { formula: '1d6' }).hidden).toBe(true);
  call('dice.hide', { hidden: false });
  expect(call('dice.roll', { formula: '1d6' }).hidden).toBe(false);
});
