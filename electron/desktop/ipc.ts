import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type BrowserWindow, dialog, type OpenDialogOptions } from 'electron';
import filenamify from 'filenamify';
import { CAMPAIGN_EXTENSION } from '#shared/contract/app.ts';
import type { Reply } from '#shared/contract/messages.ts';
import { messageOf } from '#shared/refusal.ts';
import type { Channel } from '#electron/host/channels.ts';
import { nearestFolder } from '#electron/host/folders.ts';
import { latestFolder } from '#electron/host/preferences.ts';
import { isRequest } from '#electron/host/request.ts';
import { CHANNELS } from './channels.ts';
import { type Side, sideOf } from './policy.ts';

const CAMPAIGN_DIALOG: OpenDialogOptions = {
  title: 'Open a campaign',
  filters: [{ name: 'Arbiter campaign', extensions: [CAMPAIGN_EXTENSION.slice(1)] }],
  properties: ['openFile'],
};
const FOLDER_DIALOG: OpenDialogOptions = {
  title: 'Choose a folder',
  properties: ['openDirectory', 'createDirectory'],
};

/** Left to itself, every dialog would start in Downloads. */
const startingFolder = (typed?: unknown): string =>
  nearestFolder(typeof typed === 'string' && typed ? typed : latestFolder());

type Handlers = Record<string, (...message: unknown[]) => unknown>;

/** The handlers hang on the window's own `ipc`, so that no other window can reach them. */
function handle({ webContents }: BrowserWindow, side: Side, handlers: Handlers): void {
  for (const [name, handler] of Object.entries(handlers)) {
    webContents.ipc.handle(name, ({ senderFrame }, ...message) => {
      // The frame is null once it has navigated away or been destroyed.
      if (sideOf(senderFrame?.url) !== side) throw new Error('Only the app may call the core.');
      return handler(...message);
    });
  }
}

function relay(channel: Channel, request: unknown): Promise<Reply> {
  if (!isRequest(request)) throw new Error('Not a request.');
  return channel.call(request);
}

function forwardEvents(window: BrowserWindow, channel: Channel, name: string): void {
  const { webContents } = window;
  const stop = channel.listen((event) => {
    if (!webContents.isDestroyed()) webContents.send(name, event);
  });
  window.on('closed', stop);
}

/** The page's own `@page` rule sets the paper and the margins. */
async function savePdf(window: BrowserWindow, title: string): Promise<void> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(startingFolder(), `${filenamify(title, { replacement: '-' })}.pdf`),
    filters: [{ name: 'PDF', extensions: ['pdf'] }],
  });
  if (canceled) return;
  const options = { preferCSSPageSize: true, printBackground: true };
  await writeFile(filePath, await window.webContents.printToPDF(options));
}

export function attendToGameMaster(window: BrowserWindow, channel: Channel): void {
  const { webContents } = window;
  handle(window, 'gameMaster', {
    [CHANNELS.call]: (request) => relay(channel, request),
    async [CHANNELS.choosePath](what, from) {
      const options = {
        ...(what === 'folder' ? FOLDER_DIALOG : CAMPAIGN_DIALOG),
        defaultPath: startingFolder(from),
      };
      return (await dialog.showOpenDialog(window, options)).filePaths[0] ?? null;
    },
    [CHANNELS.editText]: (action) => (action === 'redo' ? webContents.redo() : webContents.undo()),
    [CHANNELS.savePdf]: (title) =>
      savePdf(window, String(title)).catch((error: unknown) =>
        dialog.showErrorBox('The PDF was not saved', messageOf(error)),
      ),
  });
  forwardEvents(window, channel, CHANNELS.event);
}

export function attendToPlayers(window: BrowserWindow, channel: Channel): void {
  handle(window, 'players', { [CHANNELS.playerCall]: (request) => relay(channel, request) });
  forwardEvents(window, channel, CHANNELS.playerEvent);
}
