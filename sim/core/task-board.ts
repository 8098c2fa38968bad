// The shared memory through which threads take tasks. Only the posting thread writes tasks, and only while none is
// open. Which thread runs a task is left to chance, so no result may depend on it.

/** A call of the kernel's `runTask(job, first, count)`. */
export interface Task {
  readonly job: number;
  readonly first: number;
  readonly count: number;
  /** The thread whose cache is likeliest to hold its data. Another takes it only when it has none of its own. */
  readonly thread: number;
  /** Up to two later tasks in the same list that must wait for this one. */
  readonly before: readonly number[];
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
const UNFINISHED = 0;
/** Goes up whenever a task may have become ready, or the last has ended. */
const NEWS = 1;
const POSTED = 2;
const SLEEPERS = 3;
const NOT_STARTED = LINE;
const FAILED = LINE + 1;
const TASKS_BY_THREAD = 2 * LINE;
/** For each task, 1 plus the tasks that it waits for; 0 once it is taken. */
const STATES = TASKS_BY_THREAD + MAX_THREADS * LINE;
const [TAKEN, READY] = [0, 1];
const TASKS = STATES + MAX_TASKS;
const [JOB, FIRST, COUNT, THREAD, BEFORE, TASK_WORDS] = [0, 1, 2, 3, 4, 6];

/** About a fifth of a millisecond: longer than most gaps between tasks, and far cheaper than sleeping and waking. */
const SPINS = 50_000;
const NAP_MS = 100;
/** Counted in naps and not by the clock, which also runs while the computer sleeps. */
const NAPS_BEFORE_GIVING_UP = 600;

export class TaskBoard {
  private readonly words: Int32Array;

  constructor(readonly buffer: SharedArrayBuffer = new SharedArrayBuffer((TASKS + MAX_TASKS * TASK_WORDS) * 4)) {
    this.words = new Int32Array(buffer);
  }

  expectWorkers(count: number): void {
    Atomics.store(this.words, NOT_STARTED, count);
  }

  reportStarted(): void {
    Atomics.sub(this.words, NOT_STARTED, 1);
    this.announce();
  }

  reportFailure(): void {
    Atomics.store(this.words, FAILED, 1);
    this.announce();
  }

  awaitWorkers(): void {
    this.untilZero(NOT_STARTED, () => undefined);
  }

  /** Posts tasks, and works on them as thread 0 until all have ended. */
  run(tasks: readonly Task[], kernel: Kernel): void {
    const { words } = this;
    const states = tasks.map(() => READY);
    tasks.forEach(({ job, first, count, thread, before }, index) => {
      words.set([job, first, count, thread, before[0] ?? -1, before[1] ?? -1], TASKS + index * TASK_WORDS);
      for (const later of before) states[later]++;
    });
    Atomics.store(words, POSTED, tasks.length);
    Atomics.store(words, UNFINISHED, tasks.length);
    // Backwards, since a worker may start on a task at once, and then counts down those that wait for it.
    for (let index = tasks.length - 1; index >= 0; index--) Atomics.store(words, STATES + index, states[index]);
    this.announce();
    this.untilZero(UNFINISHED, () => this.work(kernel, 0));
  }

  /** A worker's whole life. */
  serve(kernel: Kernel, thread: number): never {
    for (;;) {
      const news = Atomics.load(this.words, NEWS);
      this.work(kernel, thread);
      this.awaitNews(news, Number.POSITIVE_INFINITY);
    }
  }

  tasksRunBy(thread: number): number {
    return Atomics.load(this.words, TASKS_BY_THREAD + thread * LINE);
  }

  /** Runs tasks until none is ready. */
  private work(kernel: Kernel, thread: number): void {
    const { words } = this;
    for (let index = this.choose(thread); index >= 0; index = this.choose(thread)) {
      if (Atomics.compareExchange(words, STATES + index, READY, TAKEN) !== READY) continue;
      const task = TASKS + index * TASK_WORDS;
      kernel.runTask(words[task + JOB], words[task + FIRST], words[task + COUNT]);
      words[TASKS_BY_THREAD + thread * LINE]++;
      for (let at = task + BEFORE; at < task + TASK_WORDS; at++)
        if (words[at] >= 0) Atomics.sub(words, STATES + words[at], 1);
      const isAwaited = words[task + BEFORE] >= 0;
      if (Atomics.sub(words, UNFINISHED, 1) === 1 || isAwaited) this.announce();
    }
  }

  /** The first of its own that is ready, else the first of any, else -1. */
  private choose(thread: number): number {
    const { words } = this;
    let other = -1;
    for (let index = 0, posted = Atomics.load(words, POSTED); index < posted; index++) {
      if (Atomics.load(words, STATES + index) !== READY) continue;
      if (words[TASKS + index * TASK_WORDS + THREAD] === thread) return index;
      if (other < 0) other = index;
    }
    return other;
  }

  private announce(): void {
    Atomics.add(this.words, NEWS, 1);
    // It takes a lock, even where nobody waits.
    if (Atomics.load(this.words, SLEEPERS) > 0) Atomics.notify(this.words, NEWS);
  }

  /** Returns whether there was any. */
  private awaitNews(known: number, timeoutMs: number): boolean {
    for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(this.words, NEWS) !== known) return true;
    Atomics.add(this.words, SLEEPERS, 1);
    const outcome = Atomics.wait(this.words, NEWS, known, timeoutMs);
    Atomics.add(this.words, SLEEPERS, -1);
    return outcome !== 'timed-out';
  }

  private untilZero(word: number, meanwhile: () => void): void {
    const { words } = this;
    for (let naps = 0; ; ) {
      const news = Atomics.load(words, NEWS);
      meanwhile();
      if (Atomics.load(words, word) === 0) return;
      if (Atomics.load(words, FAILED) !== 0 || naps > NAPS_BEFORE_GIVING_UP)
        throw new Error('A worker thread has died.');
      naps = this.awaitNews(news, NAP_MS) ? 0 : naps + 1;
    }
  }
}
