// The shared memory through which threads take tasks. Only the posting thread writes tasks, and only while none is
// open. Which thread runs a task is left to chance, so no result may depend on it.

/** A call of the kernel's `runTask(job, first, count)`. */
export interface Task {
  readonly job: number;
  readonly first: number;
  readonly count: number;
  /** Up to two earlier tasks in the same list that must have ended first. */
  readonly after: readonly number[];
}

export interface Kernel {
  /** Tells an instance which thread it is, so that it finds its own scratch memory. */
  attach(thread: number): void;
  runTask(job: number, first: number, count: number): void;
}

const MAX_TASKS = 512;
const MAX_THREADS = 64;

// Words that different threads write lie a cache line apart.
const LINE = 16;
const UNCLAIMED = 0;
const POSTED = 1;
const UNFINISHED = LINE;
const NOT_STARTED = 2 * LINE;
const FAILED = 2 * LINE + 1;
const TASKS_BY_THREAD = 3 * LINE;
const TASKS = TASKS_BY_THREAD + MAX_THREADS * LINE;
const [JOB, FIRST, COUNT, AFTER_ONE, AFTER_TWO, PENDING] = [0, 1, 2, 3, 4, 5];

/** About a fifth of a millisecond: longer than most gaps between tasks, and far cheaper than sleeping and waking. */
const SPINS = 50_000;
const NAP_MS = 100;
/** Counted in naps and not by the clock, which also runs while the computer sleeps. */
const NAPS_BEFORE_GIVING_UP = 600;

export class TaskBoard {
  private readonly words: Int32Array;

  constructor(readonly buffer: SharedArrayBuffer = new SharedArrayBuffer((TASKS + MAX_TASKS * LINE) * 4)) {
    this.words = new Int32Array(buffer);
  }

  expectWorkers(count: number): void {
    Atomics.store(this.words, NOT_STARTED, count);
  }

  reportStarted(): void {
    this.countDown(NOT_STARTED);
  }

  reportFailure(): void {
    Atomics.store(this.words, FAILED, 1);
  }

  awaitWorkers(): void {
    this.awaitZero(NOT_STARTED);
  }

  post(tasks: readonly Task[]): void {
    const { words } = this;
    tasks.forEach(({ job, first, count, after }, index) => {
      words.set([job, first, count, after[0] ?? -1, after[1] ?? -1, 1], TASKS + index * LINE);
    });
    words[POSTED] = tasks.length;
    Atomics.store(words, UNFINISHED, tasks.length);
    Atomics.store(words, UNCLAIMED, tasks.length);
    Atomics.notify(words, UNCLAIMED);
  }

  /** Runs tasks until none is left to claim. */
  work(kernel: Kernel, thread: number): void {
    const { words } = this;
    for (let left = Atomics.load(words, UNCLAIMED); left > 0; left = Atomics.load(words, UNCLAIMED)) {
      if (Atomics.compareExchange(words, UNCLAIMED, left, left - 1) !== left) continue;
      const task = TASKS + (words[POSTED] - left) * LINE;
      this.awaitTask(words[task + AFTER_ONE]);
      this.awaitTask(words[task + AFTER_TWO]);
      kernel.runTask(words[task + JOB], words[task + FIRST], words[task + COUNT]);
      words[TASKS_BY_THREAD + thread * LINE]++;
      this.countDown(task + PENDING);
      this.countDown(UNFINISHED);
    }
  }

  awaitAllTasks(): void {
    this.awaitZero(UNFINISHED);
  }

  awaitPost(): void {
    for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(this.words, UNCLAIMED) > 0) return;
    Atomics.wait(this.words, UNCLAIMED, 0);
  }

  tasksRunBy(thread: number): number {
    return Atomics.load(this.words, TASKS_BY_THREAD + thread * LINE);
  }

  private awaitTask(index: number): void {
    if (index >= 0) this.awaitZero(TASKS + index * LINE + PENDING);
  }

  private countDown(word: number): void {
    if (Atomics.sub(this.words, word, 1) === 1) Atomics.notify(this.words, word);
  }

  private awaitZero(word: number): void {
    const { words } = this;
    for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(words, word) === 0) return;
    let naps = 0;
    for (let value = Atomics.load(words, word); value !== 0; value = Atomics.load(words, word)) {
      if (Atomics.load(words, FAILED) !== 0 || naps > NAPS_BEFORE_GIVING_UP) {
        throw new Error('A worker thread has died.');
      }
      naps = Atomics.wait(words, word, value, NAP_MS) === 'timed-out' ? naps + 1 : 0;
    }
  }
}
