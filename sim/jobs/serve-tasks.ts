// One thread of a worker pool. Each task is expected to create one world and dispose of it.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { collectGarbage } from './garbage.ts';
import { failureOf, serveWork } from './thread.ts';
import type { PoolInput, TaskEvent } from './worker-pool.ts';

/**
 * Electron has room for about 120 WebAssembly memories in a process, and a thread that runs out can free only its
 * own. So each collects its garbage after its share of this many tasks. Collecting more often slows short tasks.
 */
const TASKS_BETWEEN_COLLECTIONS = 32;

export interface TaskContext {
  /** To be asked at every tick. */
  mustStop(): boolean;
  onTick(tick: number): void;
}

/** Returns null if it stopped because it had to. */
export type TaskRunner<Result> = (task: number, context: TaskContext) => Result | null;

/** `prepare` is called once in each thread. */
export function serveTasks<Input, Result>(prepare: (input: Input) => TaskRunner<Result>): Promise<void> {
  return serveWork<PoolInput<Input>, void, TaskEvent<Result>>(async (pool, emit) => {
    const runTask = prepare(pool.input);
    const mustStop = (): boolean => Atomics.load(pool.stopFlag, 0) !== 0;
    const share = Math.max(1, Math.floor(TASKS_BETWEEN_COLLECTIONS / pool.threads));
    let uncollected = 0;
    const collectAfter = (tasks: number): void => {
      if (uncollected < tasks) return;
      uncollected = 0;
      collectGarbage('major');
    };
    while (!mustStop()) {
      const task = pool.tasks.at(Atomics.add(pool.next, 0, 1));
      if (task === undefined) return;
      emit({ type: 'start', task });
      const onTick = (tick: number): void => {
        emit({ type: 'tick', task, tick });
        // Collect while a world is alive if possible: with none, V8 drops their hidden classes and recompiles their code.
        collectAfter(Math.max(1, share - 1));
      };
      try {
        const result = runTask(task, { mustStop, onTick });
        if (result !== null) emit({ type: 'result', task, result });
      } catch (error) {
        emit({ type: 'failure', task, failure: failureOf(error) });
      }
      await nextTurn();
      uncollected++;
      collectAfter(share);
    }
  });
}
