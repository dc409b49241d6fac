// What opening, closing and moving does to the tabs. A function that changes nothing gives back its input.
import { without } from 'es-toolkit';

export const MAX_TABS = 50;
export const MAX_VISITS = 50;
export const MAX_CLOSED = 10;

export interface Tab {
  id: number;
  /** The paths that Back and Forward go through. The one at `at` is on show. */
  visits: string[];
  at: number;
}

export interface Tabs {
  open: Tab[];
  /** The tab on screen, or the two that stand side by side. */
  shown: number[];
  /** The one of those that links and keys act on. */
  active: number;
  /** The latest is last. */
  closed: { tab: Tab; index: number }[];
}

const HOME = '/';

export const FIRST_TABS: Tabs = {
  open: [{ id: 1, visits: [HOME], at: 0 }],
  shown: [1],
  active: 1,
  closed: [],
};

export const pathOf = (tab: Tab | undefined): string => tab?.visits[tab.at] ?? HOME;

export const tabOf = (tabs: Tabs, id = tabs.active): Tab | undefined =>
  tabs.open.find((tab) => tab.id === id);

const indexOf = (tabs: Tabs, id: number): number => tabs.open.findIndex((tab) => tab.id === id);

/** The tab that stands next to the active one on screen, if any. */
export const otherSide = (tabs: Tabs): number | undefined => without(tabs.shown, tabs.active)[0];

/** Whether tabs that were read from a file make sense. */
export const areSound = (tabs: Tabs): boolean =>
  tabs.shown.includes(tabs.active) &&
  new Set(tabs.shown).size === tabs.shown.length &&
  new Set(tabs.open.map(({ id }) => id)).size === tabs.open.length &&
  tabs.shown.every((id) => tabOf(tabs, id)) &&
  tabs.open.every(({ visits, at }) => at < visits.length);

const withTab = (tabs: Tabs, tab: Tab): Tabs => ({
  ...tabs,
  open: tabs.open.with(indexOf(tabs, tab.id), tab),
});

export function visit(tabs: Tabs, path: string, id = tabs.active): Tabs {
  const tab = tabOf(tabs, id);
  if (!tab || pathOf(tab) === path) return tabs;
  const visits = [...tab.visits.slice(0, tab.at + 1), path].slice(-MAX_VISITS);
  return withTab(tabs, { id, visits, at: visits.length - 1 });
}

/** Like `visit`, but leaves no step for Back. */
export function redirect(tabs: Tabs, path: string, id: number): Tabs {
  const tab = tabOf(tabs, id);
  return tab ? withTab(tabs, { ...tab, visits: tab.visits.with(tab.at, path) }) : tabs;
}

/** Back is -1, and Forward 1. */
export function travel(tabs: Tabs, by: number): Tabs {
  const tab = tabOf(tabs);
  return tab?.visits[tab.at + by] ? withTab(tabs, { ...tab, at: tab.at + by }) : tabs;
}

/** A tab that is not on screen takes the place of the active one. */
export function show(tabs: Tabs, id: number): Tabs {
  if (id === tabs.active || !tabOf(tabs, id)) return tabs;
  const shown = tabs.shown.includes(id)
    ? tabs.shown
    : tabs.shown.with(tabs.shown.indexOf(tabs.active), id);
  return { ...tabs, shown, active: id };
}

/** Goes round at the ends. */
export function showNext(tabs: Tabs, by: number): Tabs {
  const next = tabs.open.at((indexOf(tabs, tabs.active) + by) % tabs.open.length);
  return next ? show(tabs, next.id) : tabs;
}

const freeId = ({ open, closed }: Tabs): number =>
  1 + Math.max(...open.map(({ id }) => id), ...closed.map(({ tab }) => tab.id));

/** Past the limit, the first tab that is not on screen makes room, and can be reopened. */
function insert(tabs: Tabs, tab: Tab, index: number): Tabs {
  const more = { ...tabs, open: tabs.open.toSpliced(index, 0, tab) };
  const spare = tabs.open.find(({ id }) => !tabs.shown.includes(id));
  return spare && more.open.length > MAX_TABS ? close(more, spare.id) : more;
}

/** The new tab comes last, and is not shown yet. */
export const addBehind = (tabs: Tabs, path: string): Tabs =>
  insert(tabs, { id: freeId(tabs), visits: [path], at: 0 }, tabs.open.length);

export const add = (tabs: Tabs, path = HOME): Tabs => show(addBehind(tabs, path), freeId(tabs));

export function showBeside(tabs: Tabs, id: number): Tabs {
  if (tabs.shown.includes(id)) return tabs;
  const side = tabs.shown[0] === tabs.active ? [tabs.active, id] : [id, tabs.active];
  return { ...tabs, shown: side };
}

/** Opens a path on the other side, which is made if need be. The active tab stays so. */
export function visitBeside(tabs: Tabs, path: string): Tabs {
  const other = otherSide(tabs);
  if (other !== undefined) return visit(tabs, path, other);
  const known = tabs.open.find((tab) => tab.id !== tabs.active && pathOf(tab) === path);
  return known ? showBeside(tabs, known.id) : showBeside(addBehind(tabs, path), freeId(tabs));
}

export const showAlone = (tabs: Tabs, id: number): Tabs => ({ ...tabs, shown: [id], active: id });

export const swapSides = (tabs: Tabs): Tabs => ({ ...tabs, shown: tabs.shown.toReversed() });

function neighbourOf(tabs: Tabs, id: number): Tab | undefined {
  const index = indexOf(tabs, id);
  return tabs.open[index + 1] ?? tabs.open[index - 1];
}

/** Puts the next tab at the side, or else goes back to one side. */
export function toggleSplit(tabs: Tabs): Tabs {
  if (tabs.shown.length > 1) return showAlone(tabs, tabs.active);
  const neighbour = neighbourOf(tabs, tabs.active);
  return neighbour ? showBeside(tabs, neighbour.id) : visitBeside(tabs, HOME);
}

/** Its place goes to the other side, or else to its neighbour. The last tab leaves Home behind. */
export function close(tabs: Tabs, id: number): Tabs {
  const tab = tabOf(tabs, id);
  if (!tab) return tabs;
  const neighbour = neighbourOf(tabs, id);
  if (!neighbour) return pathOf(tab) === HOME ? tabs : close(add(tabs), id);
  const index = indexOf(tabs, id);
  const rest = {
    ...tabs,
    open: without(tabs.open, tab),
    closed: [...tabs.closed, { tab, index }].slice(-MAX_CLOSED),
  };
  return tabs.shown.includes(id)
    ? showAlone(rest, without(tabs.shown, id)[0] ?? neighbour.id)
    : rest;
}

export const closeOthers = (tabs: Tabs, id: number): Tabs =>
  tabs.open.reduce((left, tab) => (tab.id === id ? left : close(left, tab.id)), tabs);

export function reopen(tabs: Tabs): Tabs {
  const last = tabs.closed.at(-1);
  if (!last) return tabs;
  const rest = { ...tabs, closed: tabs.closed.slice(0, -1) };
  return show(insert(rest, last.tab, last.index), last.tab.id);
}

export function move(tabs: Tabs, id: number, index: number): Tabs {
  const tab = tabOf(tabs, id);
  if (!tab) return tabs;
  return { ...tabs, open: without(tabs.open, tab).toSpliced(Math.max(0, index), 0, tab) };
}
