// A session's long work, in slices between which the page is answered. The clock is held meanwhile.
import { finish, type Steps } from '../core/steps.ts';
import type { Seek } from '../history/seek.ts';
import { SlicedTask, type TaskResult, throwIfFailed } from '../jobs/slices.ts';
import type { Clock } from './clock.ts';
import type { Status } from './messages.ts';

const SEEK_SLICE_MS = 12;
/** How often a seek's progress is announced. Each time, the page asks for a frame. */
const PROGRESS_MS = 150;

type State =
  | { readonly name: 'idle' }
  | { readonly name: 'tick'; readonly task: SlicedTask; readonly waiting: Iterable<void>[] }
  | { readonly name: 'snapshot'; readonly task: SlicedTask; readonly ended: Promise<void> }
  | { readonly name: 'seek'; readonly task: SlicedTask; readonly tick: number; readonly ended: Promise<unknown> };

const IDLE: State = { name: 'idle' };

/** The list may grow meanwhile. */
function* inTurn(works: readonly Iterable<void>[]): Generator<void> {
  for (const work of works) yield* work;
}

function* inOnePart<Result>(read: () => Result): Generator<void, Result> {
  yield;
  return read();
}

export class Activity {
  private state: State = IDLE;
  private isHeld = false;

  constructor(
    private readonly clock: Clock,
    /** Called as a seek advances, and when it ends. */
    private readonly onSeekProgress: () => void,
  ) {}

  get seekProgress(): Status['seek'] {
    return this.state.name === 'seek' ? { tick: this.state.tick, share: this.state.task.share } : null;
  }

  /** Resolves once the present seek has ended in any way. Null without one. */
  get seekEnded(): Promise<unknown> | null {
    return this.state.name === 'seek' ? this.state.ended : null;
  }

  /** Likewise. */
  get snapshotEnded(): Promise<void> | null {
    return this.state.name === 'snapshot' ? this.state.ended : null;
  }

  /** How far the snapshot under way has come, or 0 during a tick. Null without either. */
  get tickOrSnapshotShare(): number | null {
    return this.state.name === 'tick' || this.state.name === 'snapshot' ? this.state.task.share : null;
  }

  /** The clock starts no tick until `work` has ended, and that time does not count against its rate. */
  async holdDuring<Result>(work: () => Promise<Result>): Promise<Result> {
    this.isHeld = true;
    this.enter(this.state);
    try {
      return await work();
    } finally {
      this.isHeld = false;
      this.clock.forgetRate();
      this.enter(this.state);
    }
  }

  /** `parts` must handle its own errors. `onEnd` is called after all that has waited for the tick. */
  startTick(parts: Iterable<void>, onEnd: () => void): void {
    this.settle();
    const waiting = [parts];
    const task = new SlicedTask(inTurn(waiting), (outcome) => {
      this.enter(IDLE);
      throwIfFailed(outcome);
      onEnd();
    });
    this.enter({ name: 'tick', task, waiting });
  }

  /** Reads at once, or else when the tick under way has ended. `read` must start no activity. */
  betweenTicks<Result>(read: () => Result | Promise<Result>): Result | Promise<Result> {
    return this.betweenTicksInParts(inOnePart(read));
  }

  betweenTicksInParts<Result>(parts: Generator<void, Result | Promise<Result>>): Result | Promise<Result> {
    if (this.state.name !== 'tick') return finish(parts);
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    function* settle(): Generator<void> {
      try {
        resolve(yield* parts);
      } catch (error) {
        reject(error);
      }
    }
    this.state.waiting.push(settle());
    return promise;
  }

  /** Does the rest of a tick at once. */
  finishTick(): void {
    if (this.state.name === 'tick') this.state.task.finish();
  }

  /** `steps` must handle its own errors. */
  startSnapshot(steps: Steps): void {
    this.settle();
    const { promise: ended, resolve } = Promise.withResolvers<void>();
    const task = new SlicedTask(steps, (outcome) => {
      this.enter(IDLE);
      resolve();
      throwIfFailed(outcome);
    });
    this.enter({ name: 'snapshot', task, ended });
  }

  /** Does the rest of a snapshot at once, after that of a tick, which may start one. */
  finishSnapshot(): void {
    this.finishTick();
    if (this.state.name === 'snapshot') this.state.task.finish();
  }

  /** Resolves to whether it arrived, and was not cancelled. */
  startSeek(tick: number, steps: Seek): Promise<boolean> {
    this.settle();
    const { promise, resolve, reject } = Promise.withResolvers<boolean>();
    const onEnd = (outcome: TaskResult<void>): void => {
      this.enter(IDLE);
      this.onSeekProgress();
      if (outcome.state === 'failed') reject(outcome.error);
      else resolve(outcome.state === 'done');
    };
    let announcedAt = performance.now();
    const afterSlice = (): void => {
      if (performance.now() - announcedAt < PROGRESS_MS) return;
      announcedAt = performance.now();
      this.onSeekProgress();
    };
    const task = new SlicedTask(steps, onEnd, { sliceMs: SEEK_SLICE_MS, afterSlice });
    this.enter({ name: 'seek', task, tick, ended: promise.catch(() => undefined) });
    return promise;
  }

  /** The world stays where it was before the seek. */
  cancelSeek(): void {
    if (this.state.name === 'seek') this.state.task.cancel();
  }

  /** Returns to idle at once: a tick or a snapshot is finished, and a seek is cancelled. */
  settle(): void {
    this.finishSnapshot();
    this.cancelSeek();
  }

  private enter(state: State): void {
    this.state = state;
    this.clock.hold(this.isHeld || state.name !== 'idle');
  }
}
