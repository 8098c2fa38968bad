// The window, and the messages to the page in it.
import { join } from 'node:path';
import { BrowserWindow, type MessagePortMain, screen } from 'electron';
import type { Notice } from '../sim/host/messages.ts';
import { Channel, type TextCommand, type ToPage } from './bridge.ts';
import { type Preferences, TEXT_SIZES } from './preferences.ts';
import { PAGE_URL } from './security.ts';

const FIRST_SIZE = { width: 1500, height: 880, maximised: false };
/** At the usual text size. */
const LEAST_SIZE = { width: 900, height: 560 };
const RELOAD_DELAY_MS = 500;

export class Page {
  readonly window: BrowserWindow;
  /** Null once the page listens. */
  private waiting: ToPage[] | null = [];

  constructor(private readonly preferences: Preferences) {
    const { width, height, maximised } = preferences.values.window ?? FIRST_SIZE;
    const { place, textSize } = preferences.values;
    // The display that it was on may be gone.
    const room = (place ? screen.getDisplayNearestPoint(place) : screen.getPrimaryDisplay()).workArea;
    const size = { width: Math.min(width, room.width), height: Math.min(height, room.height) };
    const window = new BrowserWindow({
      title: 'Vivarium',
      ...size,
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
        zoomFactor: textSize,
      },
    });
    this.window = window;
    this.makeRoomForText();
    window.webContents.on('did-finish-load', () => window.webContents.setZoomFactor(preferences.values.textSize));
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
    const now = TEXT_SIZES.indexOf(this.preferences.values.textSize);
    const textSize =
      command === 'usualText' ? 1 : (TEXT_SIZES[now + (command === 'largerText' ? 1 : -1)] ?? TEXT_SIZES[now]);
    this.preferences.update({ textSize });
    this.window.webContents.setZoomFactor(textSize);
    this.makeRoomForText();
  }

  private makeRoomForText(): void {
    const [bounds, { textSize }] = [this.window.getBounds(), this.preferences.values];
    const room = screen.getDisplayMatching(bounds).workArea;
    const [width, height] = (['width', 'height'] as const).map((side) =>
      Math.min(Math.round(LEAST_SIZE[side] * textSize), room[side]),
    );
    this.window.setMinimumSize(width, height);
    if (bounds.width < width || bounds.height < height)
      this.window.setSize(Math.max(width, bounds.width), Math.max(height, bounds.height));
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
