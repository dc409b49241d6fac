import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge } from '#shared/contract/messages.ts';
import { CHANNELS } from './desktop/channels.ts';

/** Until the page has loaded, nothing can have been typed. */
let flush = (): Promise<boolean> => Promise.resolve(true);

ipcRenderer.on(CHANNELS.flush, () => {
  void flush().then((saved) => ipcRenderer.send(CHANNELS.flushed, saved));
});

// Listeners get the message alone: the event beside it would hand the page `ipcRenderer`.
const bridge: DesktopBridge = {
  call: (request) => ipcRenderer.invoke(CHANNELS.call, request),
  choosePath: (what, from) => ipcRenderer.invoke(CHANNELS.choosePath, what, from),
  editText: (action) => void ipcRenderer.invoke(CHANNELS.editText, action),
  savePdf: (title) => ipcRenderer.invoke(CHANNELS.savePdf, title),
  onEvent: (listener) =>
    void ipcRenderer.on(CHANNELS.event, (_event, message) => listener(message)),
  onMenu: (listener) => void ipcRenderer.on(CHANNELS.menu, (_event, action) => listener(action)),
  onFlush: (listener) => void (flush = listener),
};

contextBridge.exposeInMainWorld('arbiter', bridge);
