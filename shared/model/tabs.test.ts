import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrangementSchema } from '#shared/contract/app.ts';
import * as Tabs from './tabs.ts';

const {
  FIRST_TABS,
  add,
  addBehind,
  close,
  pathOf,
  reopen,
  show,
  tabOf,
  travel,
  visit,
  visitBeside,
} = Tabs;

const paths = (tabs) => tabs.open.map(pathOf);
const onScreen = (tabs) => tabs.shown.map((id) => pathOf(tabOf(tabs, id)));
const three = ['/a', '/b'].reduce((tabs, path) => addBehind(tabs, path), FIRST_TABS);

test('each tab has its own Back and Forward, and a new visit ends the way forward', () => {
  const back = travel(visit(visit(show(three, 2), '/a1'), '/a2'), -1);
  expect(paths(back)).toEqual(['/', '/a1', '/b']);
  expect(paths(travel(show(back, 3), -1))).toEqual(['/', '/a1', '/b']);
  expect(onScreen(travel(back, 1))).toEqual(['/a2']);
  expect(tabOf(visit(back, '/c')).visits).toEqual(['/a', '/a1', '/c']);
});

test('a closed tab gives way to its neighbour, and reopens where it was with its history', () => {
  const before = visit(show(three, 2), '/a1');
  expect(onScreen(close(before, 2))).toEqual(['/b']);
  expect(reopen(close(before, 2))).toEqual(before);
});

test('closing the last tab leaves Home', () => {
  expect(paths(close(visit(FIRST_TABS, '/a'), 1))).toEqual(['/']);
  expect(close(FIRST_TABS, 1)).toBe(FIRST_TABS);
});

test('the side takes an open tab if there is one, and stays while the active side changes', () => {
  const split = visitBeside(three, '/b');
  expect(paths(split)).toEqual(paths(three));
  expect(onScreen(visit(split, '/c'))).toEqual(['/c', '/b']);
  expect(onScreen(show(split, 2))).toEqual(['/a', '/b']);
  expect(onScreen(visitBeside(split, '/d'))).toEqual(['/', '/d']);
  expect(onScreen(close(split, 1))).toEqual(['/b']);
});

test('past the limit, the first tab that is out of sight makes room', () => {
  let tabs = FIRST_TABS;
  for (let count = 1; count <= Tabs.MAX_TABS; count++) tabs = addBehind(tabs, `/${count}`);
  expect(tabs.open).toHaveLength(Tabs.MAX_TABS);
  expect(paths(tabs).slice(0, 2)).toEqual(['/', '/2']);
  expect(onScreen(reopen(tabs))).toEqual(['/1']);
});

test('any run of changes leaves tabs that can be kept and read back', () => {
  const changes = [
    ...[add, addBehind, visit, visitBeside].map((change) => (tabs, n) => change(tabs, `/${n}`)),
    ...[close, show, Tabs.closeOthers, Tabs.showAlone, Tabs.showBeside].map(
      (change) => (tabs, n) => change(tabs, tabs.open[n % tabs.open.length].id),
    ),
    ...[travel, Tabs.showNext].map((change) => (tabs, n) => change(tabs, n % 2 ? 1 : -1)),
    (tabs, n) => Tabs.move(tabs, tabs.active, n),
    reopen,
    Tabs.toggleSplit,
    Tabs.swapSides,
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...changes), fc.nat(6)), {
    minLength: 30,
    maxLength: 60,
  });
  const property = fc.property(steps, (run) => {
    const tabs = run.reduce((before, [change, n]) => change(before, n), FIRST_TABS);
    expect(arrangementSchema.parse({ tabs })).toEqual({ tabs });
  });
  return fc.assert(property, { seed: 1 });
});

test('damaged tabs are dropped, and the rest of what was kept stays', () => {
  const tabs = { ...FIRST_TABS, active: 7 };
  expect(arrangementSchema.parse({ tabs, folded: true })).toEqual({ folded: true });
});
