import { notifications } from '@mantine/notifications';
import type { Input } from '#shared/contract/index.ts';
import type { MenuAction } from '#shared/contract/messages.ts';
import { travel as travelInTab } from '#shared/model/tabs.ts';
import { Refusal } from '#shared/refusal.ts';
import { call, desktop } from '#renderer/core/connection.ts';
import { discardSlips, saveAllDrafts, saveBeforeClosing, UNSAVED } from '#renderer/core/drafts.ts';
import { dialog, searchFor } from '#renderer/ui/dialog.ts';
import { HELP } from '#renderer/ui/help.ts';
import { refreshed } from '#renderer/core/reads.ts';
import { act, complain, tell } from '#renderer/core/writes.ts';
import { changeTabs, keepTabs, playersAreLooking } from '#renderer/ui/workspace.ts';
import { holdTyping } from './holdTyping.ts';

export const COLOUR_SCHEMES = [
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['auto', 'Same as the system'],
] as const;

type Switch =
  | 'app.new'
  | 'app.open'
  | 'app.sample'
  | 'app.close'
  | 'backup.openCopy'
  | 'trouble.proceed';

/** Throws if the campaign cannot be opened, or if the present one still has unsaved typing. */
export async function switchCampaign<Name extends Switch>(
  command: Name,
  input: Input<Name>,
): Promise<void> {
  if (!(await saveBeforeClosing())) throw new Refusal(UNSAVED);
  discardSlips();
  keepTabs.flush();
  await call(command, input);
  dialog.set(null);
}

let lastNotice = '';

async function travel(direction: 'undo' | 'redo'): Promise<void> {
  if (!(await saveAllDrafts())) throw new Refusal(UNSAVED);
  // Text that was refused was never a step, so undo takes back that text and no more.
  if (discardSlips() && direction === 'undo') return;
  const label = await act(`history.${direction}`, {});
  await refreshed();
  if (!label) return;
  // In a run of undos, notices that waited their turn would tell of steps long past.
  notifications.hide(lastNotice);
  lastNotice = tell(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${label}`);
}

async function chooseCampaign(): Promise<void> {
  if (!desktop) return dialog.set('open');
  const file = await desktop.choosePath('campaign');
  if (file) await switchCampaign('app.open', { file });
}

function goBy(steps: number): void {
  if (playersAreLooking()) history.go(steps);
  else changeTabs((tabs) => travelInTab(tabs, steps));
}

const ACTIONS: Record<MenuAction, () => Promise<void> | void> = {
  new: () => dialog.set('new'),
  open: chooseCampaign,
  close: () => switchCampaign('app.close', {}),
  undo: () => holdTyping(() => travel('undo')),
  redo: () => holdTyping(() => travel('redo')),
  search: () => searchFor(''),
  back: () => goBy(-1),
  forward: () => goBy(1),
  manual: HELP.manual.run,
  shortcuts: HELP.shortcuts.run,
  credits: HELP.credits.run,
};

export function perform(action: MenuAction): void {
  // Players may be looking, and the palette and the names of steps are the game master's.
  if (playersAreLooking() && ['undo', 'redo', 'search'].includes(action)) return;
  ACTIONS[action]()?.catch(complain);
}
