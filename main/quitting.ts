// Quitting: ask where work would be lost, and then let the sim process store the world.
import { app, dialog, powerMonitor, session } from 'electron';
import type { Page } from './page.ts';
import type { SimProcess } from './sim-process.ts';

interface Preventable {
  preventDefault(): void;
}

export class Quitting {
  private stage: 'not begun' | 'asking' | 'storing' | 'stored' = 'not begun';
  /** Aborted by a signal or a shutdown, after which nobody is there to ask. */
  private readonly asking = new AbortController();

  constructor(
    private readonly page: Page,
    private readonly sim: SimProcess,
  ) {
    const quitUnasked = (): void => {
      this.asking.abort();
      app.quit();
    };
    // The system waits until we have quit. Electron's typings lack the event of `shutdown`.
    const delayShutdown = (event?: Preventable): void => {
      if (this.stage !== 'stored') event?.preventDefault();
      quitUnasked();
    };
    // Electron's own handler ends the app at once on a second signal, and one Ctrl-C may arrive by two ways.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, quitUnasked);
    // `before-quit` does not fire at a shutdown or log-out. The first is for Linux and macOS, the others for Windows.
    powerMonitor.on('shutdown', delayShutdown);
    page.window.on('query-session-end', delayShutdown);
    page.window.on('session-end', quitUnasked);
    // The sim process must still be alive to store the world, and Electron ends it as soon as quitting begins.
    const holdBack = (event: Preventable): void => {
      if (this.stage === 'stored') return;
      event.preventDefault();
      if (this.stage === 'not begun') void this.quit();
    };
    app.on('before-quit', holdBack);
    page.window.on('close', holdBack);
    app.on('window-all-closed', () => app.quit());
  }

  get isCertain(): boolean {
    return this.stage === 'storing' || this.stage === 'stored';
  }

  private async quit(): Promise<void> {
    this.stage = 'asking';
    if (!(await this.isWanted())) {
      this.stage = 'not begun';
      return;
    }
    this.stage = 'storing';
    this.page.send({ type: 'busy', text: 'Storing the world…' });
    await this.sim.quit();
    this.stage = 'stored';
    app.quit();
  }

  private async isWanted(): Promise<boolean> {
    const { signal } = this.asking;
    const refusals = await this.page.commitTyping();
    // Genome drafts are in the page's storage, and at a shutdown we may not live to write that out.
    session.defaultSession.flushStorageData();
    if (signal.aborted) return true;
    const losses = [...refusals, ...(await this.sim.losses())];
    if (losses.length === 0 || signal.aborted || this.page.window.isDestroyed()) return true;
    const { response } = await dialog.showMessageBox(this.page.window, {
      type: 'warning',
      message: 'Quit before the work is done?',
      detail: losses.join('\n\n'),
      buttons: ['Cancel', 'Quit Anyway'],
      defaultId: 0,
      cancelId: 0,
      signal,
    });
    return response === 1 || signal.aborted;
  }
}
