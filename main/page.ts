// The window, and the messages to the page in it.
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { BrowserWindow, MessageChannelMain, type MessagePortMain, screen } from 'electron';
import type { Notice } from '../sim/host/messages.ts';
import { Channel, type TextCommand, type ToPage } from './bridge.ts';
import { type Preferences, TEXT_SIZES } from './preferences.ts';
import { PAGE_URL } from './security.ts';

const FIRST_SIZE = { width: 1500, height: 880, maximised: false };
const LEAST_WINDOW = { minWidth: 900, minHeight: 560 };
/** What the page's layout needs, at the usual text size. */
const LEAST_PAGE = { width: 816, height: 484 };
const RELOAD_DELAY_MS = 500;
/** A hung page holds up saving and quitting for no longer than this. */
const TYPING_PATIENCE_MS = 3000;

export class Page {
  readonly window: BrowserWindow;
  /** Messages queued until the page listens; null from then on. */
  private waiting: ToPage[] | null = [];

  constructor(private readonly preferences: Preferences) {
    const { width, height, maximised } = preferences.values.window ?? FIRST_SIZE;
    const { place } = preferences.values;
    // The display that the window was last on may have been removed.
    const room = (place ? screen.getDisplayNearestPoint(place) : screen.getPrimaryDisplay()).workArea;
    const size = { width: Math.min(width, room.width), height: Math.min(height, room.height) };
    const window = new BrowserWindow({
      title: 'Vivarium',
      ...size,
      ...LEAST_WINDOW,
      ...(place && {
        x: Math.max(room.x, Math.min(place.x, room.x + room.width - size.width)),
        y: Math.max(room.y, Math.min(place.y, room.y + room.height - size.height)),
      }),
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
    window.webContents.on('did-navigate', () => this.fitText());
    window.on('resize', () => this.fitText());
    if (maximised) window.maximize();
    // On Linux the keys otherwise stay dead after the window is restored.
    window.on('focus', () => window.webContents.focus());
    window.on('page-title-updated', (event) => event.preventDefault());
    window.on('close', () => {
      const { x, y, ...size } = window.getNormalBounds();
      preferences.update({ window: { ...size, maximised: window.isMaximized() }, place: { x, y } });
    });
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason === 'clean-exit') return;
      this.waiting = [];
      this.notify({ tone: 'error', text: 'The window crashed and was drawn afresh. The world ran on meanwhile.' });
      setTimeout(() => window.isDestroyed() || window.reload(), RELOAD_DELAY_MS);
    });
    void window.loadURL(PAGE_URL);
  }

  resizeText(command: TextCommand): void {
    const now = this.textSize;
    const textSize =
      command === 'usualText' ? 1 : (TEXT_SIZES[TEXT_SIZES.indexOf(now) + (command === 'largerText' ? 1 : -1)] ?? now);
    if (textSize > this.largestTextSize) {
      this.notify({ tone: 'info', text: 'The text is as large as fits. A larger window makes room for more.' });
      return;
    }
    this.preferences.update({ textSize });
    this.fitText();
  }

  private get largestTextSize(): number {
    const [width, height] = this.window.getContentSize();
    const room = Math.max(1, Math.min(width / LEAST_PAGE.width, height / LEAST_PAGE.height));
    return Math.max(...TEXT_SIZES.filter((size) => size <= room));
  }

  /** The chosen text size, capped to what fits the window. */
  private get textSize(): number {
    return Math.min(this.preferences.values.textSize, this.largestTextSize);
  }

  private fitText(): void {
    this.window.webContents.setZoomFactor(this.textSize);
  }

  get isListening(): boolean {
    return this.waiting === null && !this.window.isDestroyed();
  }

  /** Called whenever the page has loaded. */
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

  /** Has the page hand what is being typed to the sim. Gives a sentence on each value that was refused. */
  async commitTyping(): Promise<readonly string[]> {
    if (!this.isListening) return [];
    const { port1, port2 } = new MessageChannelMain();
    const answer = new Promise<string[]>((resolve) => port1.on('message', ({ data }) => resolve(data)).start());
    this.window.webContents.postMessage(Channel.commitTyping, null, [port2]);
    const refusals = await Promise.race([answer, delay(TYPING_PATIENCE_MS, null)]);
    port1.close();
    if (refusals === null) {
      this.notify({ tone: 'error', text: 'The window was slow to answer, so a value just typed may be left out.' });
    }
    return refusals ?? [];
  }

  givePort(port: MessagePortMain): void {
    this.window.webContents.postMessage(Channel.simPort, null, [port]);
  }

  raise(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.show();
  }
}
