// Starts the sim process, and starts it again when it dies.

import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { MessageChannelMain, type UtilityProcess, utilityProcess } from 'electron';
import { Client, type DocumentState, type MainCalls, type MainEvent, type Resume } from '../sim/host/messages.ts';
import type { Page } from './page.ts';
import { keepAwake } from './wake-lock.ts';

/** Crashes this close together are taken to have one cause. */
const SAME_FAULT_MS = 10_000;
/** Even the largest world is stored well within this. */
const QUIT_PATIENCE_MS = 60_000;
const ANSWER_PATIENCE_MS = 15_000;
const RETRY_MS = 3000;

/** How to resume after the first, second and third crash in a row. */
const RECOVERIES: readonly (readonly [Resume, string])[] = [
  ['as it was', 'The simulation stopped unexpectedly. It has resumed from what was stored.'],
  ['paused', 'The simulation stopped unexpectedly again. It has been restored from what was stored, and is paused.'],
  ['no', 'The simulation keeps stopping, so this is a new world. The other is kept under File ▸ Recent Runs.'],
];

export class SimProcess {
  private child!: UtilityProcess;
  private client!: Client<MainCalls, MainEvent>;
  private isAlive = false;
  private isQuitting = false;
  private deathsInARow = 0;
  private startedAt = 0;

  constructor(
    private readonly runsFolder: string,
    private readonly page: Page,
    private readonly onDocument: (document: DocumentState) => void,
  ) {
    this.spawn();
  }

  call<Name extends keyof MainCalls>(name: Name, args: MainCalls[Name]['args']): Promise<MainCalls[Name]['reply']> {
    return this.client.call(name, args);
  }

  /** Opens the last run or the default world. Where the disk allows neither, it keeps trying. */
  async start(resume: Resume): Promise<void> {
    const { child } = this;
    for (let tries = 0; this.isAlive && this.child === child && !this.isQuitting; tries++) {
      try {
        await this.call('start', { resume });
        this.startedAt = Date.now();
        if (tries > 0) this.page.notify({ tone: 'info', text: 'The disk can be written to again.' });
        return;
      } catch (error) {
        const text = `No world could be started. ${(error as Error).message} Your runs are kept, and Vivarium goes on by itself once that is put right.`;
        if (tries === 0 && this.isAlive && this.child === child) this.page.notify({ tone: 'error', text });
        await delay(RETRY_MS);
      }
    }
  }

  /** What quitting now would lose. A sim process that does not answer must not block quitting. */
  losses(): Promise<readonly string[]> {
    return Promise.race([this.call('losses', null).catch(() => []), delay(ANSWER_PATIENCE_MS, [])]);
  }

  /** Connects the page and the sim directly, so that frames bypass the main process. */
  connectPage(): void {
    if (!this.isAlive || !this.page.isListening) return;
    const { port1, port2 } = new MessageChannelMain();
    this.child.postMessage(null, [port1]);
    this.page.givePort(port2);
  }

  /** Waits for the sim process to store the world. */
  async quit(): Promise<void> {
    this.isQuitting = true;
    await Promise.race([this.call('quit', null).catch(console.error), delay(QUIT_PATIENCE_MS)]);
    this.child.kill();
  }

  private spawn(): void {
    const child = utilityProcess.fork(join(import.meta.dirname, 'sim.js'), [this.runsFolder], {
      serviceName: 'Vivarium Simulation',
    });
    const client = new Client<MainCalls, MainEvent>(
      { post: (message) => child.postMessage(message), listen: (receive) => child.on('message', receive) },
      (event) => this.onEvent(event),
    );
    this.child = child;
    this.client = client;
    this.isAlive = true;
    this.startedAt = Number.POSITIVE_INFINITY;
    child.on('exit', () => {
      this.isAlive = false;
      keepAwake('jobs', false);
      keepAwake('world', false);
      client.close(new Error('The simulation stopped before it could finish that.'));
      if (!this.isQuitting) this.recover();
    });
  }

  private onEvent(event: MainEvent): void {
    if (event.event === 'notice') this.page.notify(event.notice);
    else if (event.event === 'jobs') keepAwake('jobs', event.isBusy);
    else this.onDocument(event.document);
  }

  private recover(): void {
    this.deathsInARow = Date.now() - this.startedAt < SAME_FAULT_MS ? this.deathsInARow + 1 : 1;
    if (this.deathsInARow > RECOVERIES.length) {
      this.page.notify({
        tone: 'error',
        text: 'The simulation cannot be started. Your runs are kept: quit, and start Vivarium again.',
      });
      return;
    }
    const [resume, text] = RECOVERIES[this.deathsInARow - 1];
    this.page.notify({ tone: 'error', text });
    this.spawn();
    void this.start(resume);
    this.connectPage();
  }
}
