// The shared memory through which threads take tasks. Only the posting thread writes tasks, and only while none is
// open. Which thread runs a task is left to chance, so no result may depend on it.
import { availableParallelism } from 'node:os';
import { CACHE_LINE_BYTES, MAX_THREADS } from './kernel-memory.ts';
import { arrayOf, i32, layOut, type Offsets, onNewLine } from './memory-layout.ts';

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
const WORD_BYTES = Int32Array.BYTES_PER_ELEMENT;
const WORDS_PER_LINE = CACHE_LINE_BYTES / WORD_BYTES;

/** Atomics take the index of a word, not its address. */
function inWords<Name extends string>(layout: Offsets<Name>): Record<Name, number> {
  const indices = Object.entries(layout).map(([name, offset]) => [name, offset / WORD_BYTES]);
  return Object.fromEntries(indices);
}

const TASK_LAYOUT = layOut({ JOB: i32(), FIRST: i32(), COUNT: i32(), THREAD: i32(), BEFORE: i32(2) });
const TASK = inWords(TASK_LAYOUT);
const TASK_WORDS = TASK_LAYOUT.BYTES / WORD_BYTES;

const BOARD_LAYOUT = layOut({
  UNFINISHED: i32(),
  /** Goes up whenever a task may have become ready, or the last has ended. */
  SIGNALS: i32(),
  POSTED: i32(),
  SLEEPERS: i32(),
  NOT_STARTED: onNewLine(i32()),
  FAILED: i32(),
  SPINS: i32(),
  /** A count for each thread, on a cache line of its own. */
  TASKS_BY_THREAD: onNewLine(i32(MAX_THREADS * WORDS_PER_LINE)),
  /** For each task, READY plus the tasks that it waits for, or TAKEN. */
  STATES: i32(MAX_TASKS),
  TASKS: arrayOf(TASK_LAYOUT, MAX_TASKS),
});
const BOARD = inWords(BOARD_LAYOUT);

const TAKEN = 0;
const READY = 1;

/** About a fifth of a millisecond: longer than most gaps between tasks, and far cheaper than sleeping and waking. */
const SPINS = 50_000;
const WAIT_MS = 100;
/** The time-out is counted in waits and not by the clock, which also runs while the computer sleeps. */
const MAX_WAITS = 600;

export class TaskBoard {
  private readonly words: Int32Array;

  constructor(readonly buffer: SharedArrayBuffer = new SharedArrayBuffer(BOARD_LAYOUT.BYTES)) {
    this.words = new Int32Array(buffer);
  }

  expectWorkers(count: number): void {
    Atomics.store(this.words, BOARD.NOT_STARTED, count);
    // With more threads than cores, one that spins keeps a core from one that has work.
    Atomics.store(this.words, BOARD.SPINS, count < availableParallelism() ? SPINS : 0);
  }

  reportStarted(): void {
    Atomics.sub(this.words, BOARD.NOT_STARTED, 1);
    this.signal();
  }

  reportFailure(): void {
    Atomics.store(this.words, BOARD.FAILED, 1);
    this.signal();
  }

  awaitWorkers(): void {
    this.untilZero(BOARD.NOT_STARTED, () => undefined);
  }

  /** Posts tasks, and works on them as thread 0 until all have ended. */
  run(tasks: readonly Task[], kernel: Kernel): void {
    const { words } = this;
    const states = tasks.map(() => READY);
    tasks.forEach(({ job, first, count, thread, before }, index) => {
      words.set([job, first, count, thread, before[0] ?? -1, before[1] ?? -1], BOARD.TASKS + index * TASK_WORDS);
      for (const later of before) states[later]++;
    });
    Atomics.store(words, BOARD.POSTED, tasks.length);
    Atomics.store(words, BOARD.UNFINISHED, tasks.length);
    // Backwards, since a worker may start on a task at once, and then counts down those that wait for it.
    for (let index = tasks.length - 1; index >= 0; index--) Atomics.store(words, BOARD.STATES + index, states[index]);
    this.signal();
    this.untilZero(BOARD.UNFINISHED, () => this.work(kernel, 0));
  }

  /** A worker's main loop. */
  serve(kernel: Kernel, thread: number): never {
    for (;;) {
      const signals = Atomics.load(this.words, BOARD.SIGNALS);
      this.work(kernel, thread);
      this.awaitSignal(signals, Number.POSITIVE_INFINITY);
    }
  }

  tasksRunBy(thread: number): number {
    return Atomics.load(this.words, BOARD.TASKS_BY_THREAD + thread * WORDS_PER_LINE);
  }

  /** Runs tasks until none is ready. */
  private work(kernel: Kernel, thread: number): void {
    const { words } = this;
    for (let index = this.choose(thread); index >= 0; index = this.choose(thread)) {
      if (Atomics.compareExchange(words, BOARD.STATES + index, READY, TAKEN) !== READY) continue;
      const task = BOARD.TASKS + index * TASK_WORDS;
      kernel.runTask(words[task + TASK.JOB], words[task + TASK.FIRST], words[task + TASK.COUNT]);
      words[BOARD.TASKS_BY_THREAD + thread * WORDS_PER_LINE]++;
      for (let at = task + TASK.BEFORE; at < task + TASK_WORDS; at++)
        if (words[at] >= 0) Atomics.sub(words, BOARD.STATES + words[at], 1);
      const isAwaited = words[task + TASK.BEFORE] >= 0;
      if (Atomics.sub(words, BOARD.UNFINISHED, 1) === 1 || isAwaited) this.signal();
    }
  }

  /** The thread's own first ready task, else any thread's, else -1. */
  private choose(thread: number): number {
    const { words } = this;
    let other = -1;
    for (let index = 0, posted = Atomics.load(words, BOARD.POSTED); index < posted; index++) {
      if (Atomics.load(words, BOARD.STATES + index) !== READY) continue;
      if (words[BOARD.TASKS + index * TASK_WORDS + TASK.THREAD] === thread) return index;
      if (other < 0) other = index;
    }
    return other;
  }

  private signal(): void {
    Atomics.add(this.words, BOARD.SIGNALS, 1);
    // Notifying takes a lock even when no thread waits, so it is skipped then.
    if (Atomics.load(this.words, BOARD.SLEEPERS) > 0) Atomics.notify(this.words, BOARD.SIGNALS);
  }

  /** Returns false if the time ran out before a signal came. */
  private awaitSignal(known: number, timeoutMs: number): boolean {
    for (let spins = this.words[BOARD.SPINS]; spins > 0; spins--)
      if (Atomics.load(this.words, BOARD.SIGNALS) !== known) return true;
    Atomics.add(this.words, BOARD.SLEEPERS, 1);
    const outcome = Atomics.wait(this.words, BOARD.SIGNALS, known, timeoutMs);
    Atomics.add(this.words, BOARD.SLEEPERS, -1);
    return outcome !== 'timed-out';
  }

  private untilZero(word: number, meanwhile: () => void): void {
    const { words } = this;
    for (let waits = 0; ; ) {
      const signals = Atomics.load(words, BOARD.SIGNALS);
      meanwhile();
      if (Atomics.load(words, word) === 0) return;
      if (Atomics.load(words, BOARD.FAILED) !== 0 || waits > MAX_WAITS) throw new Error('A worker thread has died.');
      waits = this.awaitSignal(signals, WAIT_MS) ? 0 : waits + 1;
    }
  }
}
