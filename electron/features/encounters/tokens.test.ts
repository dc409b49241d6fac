import { expect, test } from 'vitest';
import { variedEncounter } from '#shared/features/encounters/varied.ts';
import { Charts } from '#shared/rules/chart.ts';
import { viewFight } from '#shared/rules/encounter/modes.ts';
import { Answers } from '#shared/rules/form/answers.ts';
import { blankPng } from '#electron/features/maps/testing.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';

/** The middle of a square of the map, which is 20 squares of 5 feet each way. */
const cell = (column: number, row: number) => ({ x: (column + 0.5) / 20, y: (row + 0.5) / 20 });
const picture = (width: number) => blankPng(width, width).toString('base64');

const DRAKE = {
  values: { size: 'Large', speed: '30 ft., fly 60 ft.' },
  printed: { hp: 60, initiative: 90 },
  lists: {
    attacks: {
      bite: { name: 'Bite', damage: '1d10', reach: 5 },
      dart: { name: 'Dart', damage: '1d4', range: 60, ammunition: '2' },
    },
    actions: {
      breath: {
        name: 'Breath',
        save: 'dex',
        difficulty: 13,
        damage: '1d6',
        area: 'Cone',
        areaSize: 30,
      },
    },
  },
};
const [DRAKE_ID, ADA, BO] = [1, 2, 3];

/** A wall runs down the middle from the top, for half of the map. */
function lair() {
  const campaign = testCampaign();
  const { call, add } = campaign;
  call('system.switch', { id: 'sicarius', on: false });
  call('ownSystem.start', { from: 'd20' });
  const [mapId, id] = [add('map', 'Cave'), add('encounter', 'Lair')];
  call('picture.set', { id: mapId, base64: picture(400) });
  call('map.setGrid', { id: mapId, grid: { shape: 'square', cell: 0.05, ...cell(0, 0) } });
  call('wall.add', {
    mapId,
    kind: 'wall',
    points: [
      { x: 0.5, y: 0 },
      { x: 0.5, y: 0.5 },
    ],
  });
  const drake = add('npc', 'Drake CANARY', { sheets: { d20: DRAKE } });
  const heroes = ['Ada', 'Bo'].map((name) =>
    add('pc', name, { sheets: { d20: { printed: { hp: 30 } } } }),
  );
  for (const entryId of [drake, ...heroes]) call('combatant.add', { id, entryId });
  call('encounter.update', { id, set: { mapId } });
  const get = () => campaign.call('encounter.get', { id });
  const fight = () => viewFight(get(), new Charts());
  const drag = (combatant, to, free = false) =>
    campaign.call('token.move', { id, combatant, to, free });
  const spots = () => get().combatants.map(({ own }) => own.spot);
  const placed = spots();
  drag(DRAKE_ID, { x: 0.4, y: 0.45 });
  drag(ADA, cell(11, 7));
  drag(BO, cell(11, 12));
  call('encounter.start', { id });
  return {
    ...campaign,
    id,
    mapId,
    drake,
    placed,
    drag,
    spots,
    log: () => campaign.call('encounter.log', { id }).lines[0].text,
    move: (move, answers) =>
      campaign.call('encounter.move', { id, combatant: DRAKE_ID, move, answers }),
    caught(moveId, answers) {
      const move = fight()
        .moves(DRAKE_ID)
        .find((one) => one.id === moveId);
      return move.aim(new Answers(move.fields, answers)).caught.map(({ name }) => name);
    },
  };
}

test('a drag goes around walls, is booked and undone, outlasts a restart, and is reset', () => {
  const { call, restart, id, placed, drag, spots, log } = lair();
  expect(new Set(placed.map((spot) => JSON.stringify(spot))).size).toBe(3);
  const start = spots();
  drag(DRAKE_ID, { x: 0.61, y: 0.14 });
  expect(log()).toBe('Drake CANARY moves 55 feet (25 over speed).');
  call('history.undo', {});
  expect(spots()).toEqual(start);
  drag(DRAKE_ID, { x: 0.4, y: 0.55 });
  drag(ADA, cell(2, 2));
  expect(log()).toBe('Drake CANARY moves 10 feet (20 left).');
  restart();
  expect(spots()).toEqual([{ x: 0.4, y: 0.55 }, cell(2, 2), cell(11, 12)]);
  call('encounter.reset', { id });
  expect(spots()).toEqual(start);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('reach, walls and areas pick who is hit, unless the game master overrules them', () => {
  const { move, caught, drag } = lair();
  expect(() => move('roll.attack.bite', { target: BO })).toThrow(
    'Bo is 20 feet away, and Bite reaches 5.',
  );
  expect(() => move('roll.attack.dart', { target: ADA })).toThrow('Ada is behind a wall.');
  move('roll.attack.bite', { target: ADA, anyway: true });
  expect(caught('roll.actions.breath', { target: BO })).toEqual(['Bo']);
  expect(caught('roll.actions.breath', { target: ADA })).toEqual([]);
  expect(caught('roll.actions.breath', { target: BO, overruled: '2 3' })).toEqual(['Ada']);
  expect(caught('roll.actions.breath', { aim: '0 45' })).toEqual([]);
  drag(BO, cell(9, 10));
  expect(() => move('roll.attack.bite', { target: BO })).not.toThrow();
});

test('ammunition runs out, and comes off the sheet when the fight ends', () => {
  const { call, get, id, drake, move } = lair();
  move('roll.attack.dart', { target: BO });
  move('roll.attack.dart', { target: BO });
  expect(() => move('roll.attack.dart', { target: BO })).toThrow('No ammunition left');
  call('encounter.end', { id });
  expect(get(drake).sheets.d20.lists.attacks.dart.ammunition).toBe('0');
});

test('players get no token that is concealed or under fog, and no name or face that they do not know', () => {
  const { call, get, id, mapId, drake } = lair();
  call('picture.set', { id: drake, base64: picture(8) });
  call('screen.show', { id: mapId });
  call('screen.keep', { fixture: 'turns', shown: true });
  const screen = () => call('players.screen', {});
  const names = () =>
    screen()
      .exhibit.tokens.map(({ name }) => name)
      .toSorted();
  expect(names()).toEqual(['Ada', 'Bo', 'Unknown 1']);
  const hash = get(drake).picture;
  expect(JSON.stringify(screen())).not.toMatch(new RegExp(`CANARY|${hash}`));
  expect(() => call('players.screenPicture', { hash })).toThrow('No such picture');

  call('combatant.update', { id, combatant: DRAKE_ID, set: { concealed: true } });
  expect(names()).toEqual(['Ada', 'Bo']);
  call('history.undo', {});
  const corners = [
    [0, 0],
    [0.5, 0],
    [0.5, 1],
    [0, 1],
  ].map(([x, y]) => ({ x, y }));
  call('fog.mark', { mapId, covers: true, area: [corners] });
  expect(names()).toEqual(['Ada', 'Bo']);
  expect(JSON.stringify(screen())).not.toContain('Unknown');
});

test('players are told only of the conditions that anyone can see', () => {
  const { call, id, mapId } = lair();
  const conditions = [{ name: 'burning', turns: 2 }, { name: 'Cursed by CANARY' }];
  call('combatant.update', { id, combatant: ADA, set: { own: { conditions } } });
  call('screen.show', { id: mapId });
  call('screen.keep', { fixture: 'turns', shown: true });
  const screen = call('players.screen', {});
  expect(screen.exhibit.tokens.map(({ signs }) => signs)).toEqual([[], ['Burning'], []]);
  expect(JSON.stringify(screen)).not.toContain('CANARY');
});

test('a crowd is placed on one side of a wall', () => {
  const { call, id, drag } = lair();
  drag(DRAKE_ID, { x: 0.45, y: 0.1 }, true);
  const { side } = call('encounter.get', { id }).combatants[0];
  call('combatant.add', { id, name: 'Rat', copies: 12, side });
  const rats = call('encounter.get', { id }).combatants.slice(3);
  expect(rats.filter(({ own }) => own.spot.x < 0.5)).toHaveLength(12);
});

test('a fight goes on without a map that is in the trash', () => {
  const { call, mapId, drag, move } = lair();
  call('trash.add', { ids: [mapId] });
  expect(() => drag(ADA, cell(1, 1))).toThrow('Lair is not on a map.');
  expect(() => move('roll.attack.bite', { target: ADA })).not.toThrow();
});

test('more foes for a fair fight get places of their own, where the simulator had them', () => {
  const { call, id } = lair();
  call('encounter.reset', { id });
  call('combatant.add', { id, name: 'Rat', copies: 2 });
  const before = call('encounter.get', { id });
  const combatant = before.combatants.at(-1).id;
  call('combatant.setCount', { id, combatant, copies: 5 });
  const spotsIn = ({ combatants }) => combatants.map(({ own }) => JSON.stringify(own.spot));
  const spots = spotsIn(call('encounter.get', { id }));
  expect(new Set(spots).size).toBe(before.combatants.length + 3);
  expect(spotsIn(variedEncounter(before, combatant, 5, new Charts()))).toEqual(spots);
});
