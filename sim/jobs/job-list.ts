// The list of background jobs. A client polls a job's state by its number, and may cancel it.
import { causeOf } from '../core/errors.ts';
import type { Job, JobState, Progress } from './messages.ts';

export interface JobContext<Interim> {
  readonly signal: AbortSignal;
  report(progress: Progress<Interim>): void;
}

export interface JobTraits {
  /** A sentence on what quitting would cost. Without one, the app quits without asking. */
  readonly loss?: string;
  /** The page that started it does part of the work, so it is cancelled if that page is lost. */
  readonly needsPage?: boolean;
}

interface Entry extends JobTraits {
  state: JobState;
  readonly controller: AbortController;
  ended?: Promise<void>;
}

export class JobList {
  private readonly entries = new Map<number, Entry>();
  private lastJob = 0;

  /** `onChange` is called when one starts or ends. */
  constructor(private readonly onChange: (isAnyRunning: boolean) => void) {}

  /** `work` must not block the thread, and reject soon after its signal is aborted. */
  start<Result, Interim = never>(
    work: (context: JobContext<Interim>) => Promise<Result>,
    traits: JobTraits = {},
  ): Job<Result, Interim> {
    const entry: Entry = { ...traits, state: { state: 'running', share: 0 }, controller: new AbortController() };
    const { signal } = entry.controller;
    const report = (progress: Progress<Interim>): void => {
      if (entry.state.state === 'running') entry.state = { state: 'running', ...progress };
    };
    entry.ended = work({ signal, report })
      .then(
        (result) => {
          entry.state = { state: 'done', result };
        },
        (error: unknown) => {
          entry.state = signal.aborted ? { state: 'cancelled' } : { state: 'failed', error: causeOf(error) };
        },
      )
      .then(() => this.changed());
    this.entries.set(++this.lastJob, entry);
    this.changed();
    return { job: this.lastJob };
  }

  private changed(): void {
    this.onChange([...this.entries.values()].some(({ state }) => state.state === 'running'));
  }

  stateOf(job: number): JobState {
    const state = this.entries.get(job)?.state ?? { state: 'cancelled' };
    if (state.state !== 'running') this.entries.delete(job);
    return state;
  }

  /** Resolves once it has cleaned up. */
  async cancel(job: number): Promise<void> {
    const entry = this.entries.get(job);
    entry?.controller.abort();
    await entry?.ended;
  }

  get losses(): string[] {
    return [...this.entries.values()].flatMap(({ state, loss }) => (state.state === 'running' && loss) || []);
  }

  /** Returns whether any was still running. */
  cancelThoseNeedingPage(): boolean {
    const orphans = [...this.entries.values()].filter(({ state, needsPage }) => needsPage && state.state === 'running');
    for (const { controller } of orphans) controller.abort();
    return orphans.length > 0;
  }

  async cancelAll(): Promise<void> {
    await Promise.all([...this.entries.keys()].map((job) => this.cancel(job)));
  }
}
