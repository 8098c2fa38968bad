import { Worker } from 'node:worker_threads';
import { builtFile } from './built-files.ts';
import { type Kernel, type Task, TaskBoard } from './task-board.ts';

/** A WebAssembly kernel with the shared memory that holds its world. */
export interface KernelImage {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  /** Modules on the same memory whose functions the kernel imports, by the name that it imports them from. */
  readonly linked?: Readonly<Record<string, WebAssembly.Module>>;
}

export interface WorkerStart extends KernelImage {
  readonly board: SharedArrayBuffer;
  readonly thread: number;
}

export function instantiate<Exports extends Kernel>(
  { module, memory, linked = {} }: KernelImage,
  thread: number,
): Exports {
  const imports: WebAssembly.Imports = { env: { memory } };
  for (const [name, each] of Object.entries(linked)) imports[name] = new WebAssembly.Instance(each, imports).exports;
  // Copied, since each instance's exports have their own hidden class, which would deoptimise their callers.
  const kernel = { ...new WebAssembly.Instance(module, imports).exports } as unknown as Exports;
  kernel.attach(thread);
  return kernel;
}

/** Runs a kernel's tasks on the calling thread and `threads - 1` workers. */
export class ThreadPool {
  private readonly board: TaskBoard = new TaskBoard();
  private readonly workers: Worker[] = [];

  constructor(
    image: KernelImage,
    private readonly kernel: Kernel,
    readonly threads: number,
  ) {
    this.board.expectWorkers(threads - 1);
    for (let thread = 1; thread < threads; thread++) {
      const workerData: WorkerStart = { ...image, board: this.board.buffer, thread };
      const worker = new Worker(builtFile('pool-worker.js'), { workerData, execArgv: [] });
      // Bound to the board alone, so that an ended worker does not keep the world's memory alive.
      worker.on('error', this.board.reportFailure.bind(this.board));
      worker.unref();
      this.workers.push(worker);
    }
    this.board.awaitWorkers();
  }

  /** Returns when all have ended. Earlier ones start first, as far as threads allow. */
  run(tasks: readonly Task[]): void {
    if (this.threads === 1) {
      for (const { job, first, count } of tasks) this.kernel.runTask(job, first, count);
      return;
    }
    this.board.run(tasks, this.kernel);
  }

  /** Yields between parts of the list, with no thread at work. Each thread has about `each` tasks in a part. */
  *runInParts(tasks: readonly Task[], each: number): Generator<void> {
    const length = each * this.threads;
    if (tasks.length <= length) return this.run(tasks);
    for (let first = 0; first < tasks.length; first += length) {
      const within = ({ before }: Task): number[] => before.map((later) => later - first).filter((at) => at < length);
      this.run(tasks.slice(first, first + length).map((task) => ({ ...task, before: within(task) })));
      yield;
    }
  }

  /** How many tasks each worker has run. */
  workerLoads(): number[] {
    return this.workers.map((_, index) => this.board.tasksRunBy(index + 1));
  }

  dispose(): void {
    for (const worker of this.workers) void worker.terminate();
  }
}
