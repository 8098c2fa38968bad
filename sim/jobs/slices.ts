// Runs long work on this thread in short slices of time, between which messages and signals are handled.

/** What work yields after each short step: nothing, its share done from 0 to 1, or a promise to wait for. */
// biome-ignore lint/suspicious/noConfusingVoidType: a bare `yield` has this type.
export type Wait = void | number | Promise<unknown>;

export type TaskResult<Result> =
  | { readonly state: 'done'; readonly result: Result }
  | { readonly state: 'failed'; readonly error: unknown }
  | { readonly state: 'cancelled' };

export interface SliceOptions {
  /** A slice ends with the first step that reaches this time. */
  readonly sliceMs?: number;
  /** Asked before each slice. True cancels the work. */
  shouldStop?(): boolean;
  /** Called after each slice, with the last share that was yielded. If it throws, the work fails. */
  afterSlice?(share: number): void;
}

/** Half a frame at 60 Hz. */
const DEFAULT_SLICE_MS = 8;

/** The first slice runs in the next turn of the event loop. */
export class SlicedTask<Result = void> {
  share = 0;
  private state: 'waiting' | 'stepping' | 'ended' = 'waiting';
  /** Known as soon as the work returns, throws or is cancelled, and reported when the slice is over. */
  private outcome: TaskResult<Result> | null = null;
  private immediate: NodeJS.Immediate | undefined;

  constructor(
    private readonly steps: Iterator<Wait, Result>,
    /** Called once, after the work's `finally` blocks have run. */
    private readonly onEnd: (outcome: TaskResult<Result>) => void,
    private readonly options: SliceOptions = {},
  ) {
    this.schedule();
  }

  /** Ends it at once, or after the present step if that step is the caller. */
  cancel(): void {
    this.stop({ state: 'cancelled' });
  }

  /** Does the rest of the work at once. Only for work that yields no promises. */
  finish(): void {
    if (this.state === 'waiting') this.runFor(Number.POSITIVE_INFINITY);
  }

  private schedule(): void {
    if (this.state !== 'waiting') return;
    this.immediate = setImmediate(() => {
      if (this.options.shouldStop?.()) this.cancel();
      else this.runFor(this.options.sliceMs ?? DEFAULT_SLICE_MS);
    });
  }

  private runFor(ms: number): void {
    const end = performance.now() + ms;
    let awaited: Promise<unknown> | undefined;
    this.state = 'stepping';
    try {
      do {
        const step = this.steps.next();
        if (step.done) this.outcome ??= { state: 'done', result: step.value };
        else if (typeof step.value === 'number') this.share = step.value;
        else if (step.value) awaited = step.value;
      } while (!this.outcome && !awaited && performance.now() < end);
      this.options.afterSlice?.(this.share);
    } catch (error) {
      this.outcome = { state: 'failed', error };
    }
    this.state = 'waiting';
    awaited?.then(
      () => this.schedule(),
      (error: unknown) => this.stop({ state: 'failed', error }),
    );
    if (this.outcome) this.stop(this.outcome);
    else if (!awaited) this.schedule();
  }

  private stop(outcome: TaskResult<Result>): void {
    this.outcome ??= outcome;
    if (this.state !== 'waiting') return;
    this.state = 'ended';
    clearImmediate(this.immediate);
    try {
      this.steps.return?.();
    } catch (error) {
      this.outcome = { state: 'failed', error };
    }
    this.onEnd(this.outcome);
  }
}

/** Resolves to whether the work ran to its end, and was not stopped. */
export function runInSlices(steps: Iterator<Wait, void>, options: SliceOptions = {}): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const settle = (outcome: TaskResult<void>): void =>
      outcome.state === 'failed' ? reject(outcome.error) : resolve(outcome.state === 'done');
    new SlicedTask(steps, settle, options);
  });
}

/** For the `onEnd` of work that handles its own errors, so that an unexpected one is not lost. */
export function throwIfFailed(outcome: TaskResult<unknown>): void {
  if (outcome.state === 'failed') throw outcome.error;
}
