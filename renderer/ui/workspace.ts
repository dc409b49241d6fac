// The address in the window is always that of the active tab, so any link or `navigate` acts on that tab.
import { debounce } from 'es-toolkit';
import { navigate } from 'wouter/use-hash-location';
import {
  addBehind,
  FIRST_TABS,
  pathOf,
  tabOf,
  type Tabs,
  travel,
  visit,
  visitBeside,
} from '#shared/model/tabs.ts';
import { Signal } from '#renderer/core/signal.ts';
import { keepArrangement } from './arrangement.ts';
import { PLAYERS_PATH } from './navigation.ts';

/** Writing the preferences waits until the screen has had its answers. */
const KEEP_AFTER_MS = 500;

export const tabs = new Signal(FIRST_TABS);

export const keepTabs = debounce(() => keepArrangement({ tabs: tabs.get() }), KEEP_AFTER_MS);

export const address = (): string => location.hash.slice(1) || '/';

/** The players' view fills the window, and is never a tab. */
export const playersAreLooking = (): boolean => address().startsWith(PLAYERS_PATH);

/** Each entry of the browser's history is numbered, which tells its Back from its Forward. */
let step: number = history.state?.step ?? 0;
let playersWereLooking = playersAreLooking();
let isRestored = false;

function showAddress(path: string): void {
  if (path !== address()) navigate(path, { replace: true, state: { step } });
}

export function changeTabs(change: (before: Tabs) => Tabs): void {
  const next = change(tabs.get());
  if (next !== tabs.get()) {
    tabs.set(next);
    keepTabs();
  }
  if (!playersAreLooking()) showAddress(pathOf(tabOf(next)));
}

export const openInTab = (path: string): void => changeTabs((all) => addBehind(all, path));

export const openBeside = (path: string): void => changeTabs((all) => visitBeside(all, path));

export function followAddress(): void {
  const known: number | undefined = history.state?.step;
  const by = known === undefined ? 0 : Math.sign(known - step);
  step = known ?? step + 1;
  history.replaceState({ step }, '');
  const leavesPlayers = playersWereLooking;
  playersWereLooking = playersAreLooking();
  if (!isRestored || playersAreLooking()) return;
  if (by === 0) changeTabs((all) => visit(all, address()));
  else changeTabs((all) => (leavesPlayers ? all : travel(all, by)));
}

/** One campaign's tabs must not be kept for the next. */
export function forgetTabs(): void {
  isRestored = false;
  keepTabs.cancel();
  // The campaign may have been opened in another window, while players look at this one.
  if (!playersAreLooking()) showAddress('/');
}

/** An address that was asked for meanwhile opens in the active tab. */
export function restoreTabs(kept = FIRST_TABS): void {
  tabs.set(kept);
  isRestored = true;
  history.replaceState({ step }, '');
  const isAsked = address() !== '/' && !playersAreLooking();
  changeTabs((all) => (isAsked ? visit(all, address()) : all));
}
