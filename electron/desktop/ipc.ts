import {
  BrowserWindow,
  dialog,
  ipcMain,
  type IpcMainInvokeEvent,
  type OpenDialogOptions,
} from 'electron';
import { CAMPAIGN_EXTENSION } from '../../shared/contract/app.ts';
import type { Core } from '../host/core.ts';
import { isRequest } from '../host/request.ts';
import { CHANNELS } from './channels.ts';
import { isAppUrl } from './policy.ts';

const CAMPAIGN_DIALOG: OpenDialogOptions = {
  title: 'Open a campaign',
  filters: [{ name: 'Arbiter campaign', extensions: [CAMPAIGN_EXTENSION.slice(1)] }],
  properties: ['openFile'],
};
const FOLDER_DIALOG: OpenDialogOptions = {
  title: 'Choose a folder',
  properties: ['openDirectory', 'createDirectory'],
};

function handle(
  channel: string,
  handler: (event: IpcMainInvokeEvent, message: unknown) => unknown,
): void {
  ipcMain.handle(channel, (event, message) => {
    // The frame is null once it has navigated away or been destroyed.
    if (!isAppUrl(event.senderFrame?.url)) throw new Error('Only the app may call the core.');
    return handler(event, message);
  });
}

export function attendToWindows(core: Core): void {
  handle(CHANNELS.call, (_event, request) => {
    if (!isRequest(request)) throw new Error('Not a request.');
    return core.call(request);
  });

  handle(CHANNELS.choosePath, async ({ sender }, what) => {
    const window = BrowserWindow.fromWebContents(sender);
    if (!window) return null;
    const { filePaths } = await dialog.showOpenDialog(
      window,
      what === 'folder' ? FOLDER_DIALOG : CAMPAIGN_DIALOG,
    );
    return filePaths[0] ?? null;
  });

  handle(CHANNELS.editText, ({ sender }, action) =>
    action === 'redo' ? sender.redo() : sender.undo(),
  );

  core.on('event', (event) => {
    for (const window of BrowserWindow.getAllWindows())
      window.webContents.send(CHANNELS.event, event);
  });
}
