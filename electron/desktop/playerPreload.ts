import { contextBridge, ipcRenderer } from 'electron';
import type { Transport } from '#shared/contract/messages.ts';
import { CHANNELS } from './channels.ts';

const bridge: Transport = {
  call: (request) => ipcRenderer.invoke(CHANNELS.playerCall, request),
  onEvent: (listener) =>
    void ipcRenderer.on(CHANNELS.playerEvent, (_event, message) => listener(message)),
};

contextBridge.exposeInMainWorld('arbiter', bridge);
