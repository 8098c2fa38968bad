import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { Channel, type Desktop, type ToPage } from './bridge.ts';

declare const window: { postMessage(message: string, origin: string, transfer: readonly MessagePort[]): void };

const desktop: Desktop = {
  connect(listener) {
    ipcRenderer.on(Channel.toPage, (_event, message: ToPage) => listener(message));
    // Through the context bridge, every frame would be copied once more.
    ipcRenderer.on(Channel.simPort, ({ ports }) => window.postMessage(Channel.simPort, '/', ports));
    ipcRenderer.send(Channel.ready);
  },
  onCommitTyping(commit) {
    ipcRenderer.on(Channel.commitTyping, async ({ ports: [port] }) => port.postMessage(await commit()));
  },
  run: (command) => ipcRenderer.send(Channel.fileCommand, command),
  setUnavailable: (commands) => ipcRenderer.send(Channel.unavailable, commands),
  choose: (request) => ipcRenderer.invoke(Channel.choose, request),
  openDropped: (file) => ipcRenderer.send(Channel.drop, webUtils.getPathForFile(file)),
};

contextBridge.exposeInMainWorld('desktop', desktop);
