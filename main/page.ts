// The window, and the messages to the page in it.
import { join } from 'node:path';
import { BrowserWindow, type MessagePortMain, screen } from 'electron';
import type { Notice } from '../sim/host/messages.ts';
import { Channel, type ToPage } from './bridge.ts';
import type { Preferences } from './preferences.ts';
import { PAGE_URL } from './security.ts';

const FIRST_SIZE = { width: 1500, height: 880, maximised: false };
const RELOAD_DELAY_MS = 500;

export class Page {
  readonly window: BrowserWindow;
  /** Null once the page listens. */
  private waiting: ToPage[] | null = [];

  constructor(preferences: Preferences) {
    const { width, height, maximised } = preferences.values.window ?? FIRST_SIZE;
    const room = screen.getPrimaryDisplay().workAreaSize;
    const window = new BrowserWindow({
      title: 'Vivarium',
      width: Math.min(width, room.width),
      height: Math.min(height, room.height),
      minWidth: Math.min(900, room.width),
      minHeight: Math.min(560, room.height),
      backgroundColor: '#0b0e14',
      icon: join(import.meta.dirname, 'icon.png'),
      webPreferences: {
        preload: join(import.meta.dirname, 'preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        spellcheck: false,
      },
    });
    this.window = window;
    if (maximised) window.maximize();
    // On Linux the keys otherwise stay dead after the window is restored.
    window.on('focus', () => window.webContents.focus());
    window.on('page-title-updated', (event) => event.preventDefault());
    window.on('close', () => {
      const bounds = window.getNormalBounds();
      preferences.update({ window: { width: bounds.width, height: bounds.height, maximised: window.isMaximized() } });
    });
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason === 'clean-exit') return;
      this.waiting = [];
      this.notify({ tone: 'error', text: 'The window crashed and was drawn afresh. The world ran on meanwhile.' });
      setTimeout(() => window.isDestroyed() || window.reload(), RELOAD_DELAY_MS);
    });
    void window.loadURL(PAGE_URL);
  }

  get isListening(): boolean {
    return this.waiting === null && !this.window.isDestroyed();
  }

  /** The page has loaded, for the first time or again. */
  greet(): void {
    const messages = this.waiting ?? [];
    this.waiting = null;
    for (const message of messages) this.send(message);
  }

  send(message: ToPage): void {
    if (this.isListening) this.window.webContents.send(Channel.toPage, message);
    else this.waiting?.push(message);
  }

  notify(notice: Notice): void {
    this.send({ type: 'notice', notice });
  }

  givePort(port: MessagePortMain): void {
    this.window.webContents.postMessage(Channel.simPort, null, [port]);
  }

  raise(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.show();
  }
}
