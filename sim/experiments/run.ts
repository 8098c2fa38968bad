// One run of a sweep, from its start or its checkpoint to its result.
import { digestOf } from '../core/digest.ts';
import type { Params } from '../core/params.ts';
import type { World } from '../core/world.ts';
import { applyEdit } from '../history/edits.ts';
import { COMMIT_INTERVAL_MS } from '../history/simulation.ts';
import type { TaskContext } from '../jobs/serve-tasks.ts';
import { Checkpoint, worldFileOf } from './checkpoint.ts';
import type { RunResult } from './journal.ts';
import { Observer, readingsOf } from './observer.ts';
import { lastTickOf } from './plan.ts';
import { threadsWithin, type WorldFactory } from './world-factory.ts';

const CHECKPOINT_MS = 10_000;
/** The next checkpoint waits for this many times as long as the last one took. */
const RUNNING_PER_CHECKPOINT = 25;
const REPORT_MS = 200;

export interface RunSettings {
  /** The folder for checkpoints. */
  readonly unfinished: string;
  /** The folder for world files, where they are kept. */
  readonly worlds: string | null;
  readonly cores: number;
}

export function applyParams(world: World, params: Params): void {
  applyEdit(world, { type: 'params', params });
}

/** Returns null if it was told to stop. It has then written a checkpoint. */
export function executeRun(
  factory: WorldFactory,
  run: number,
  settings: RunSettings,
  context: TaskContext,
): RunResult | null {
  const { unfinished, worlds, cores } = settings;
  const checkpoint = new Checkpoint(unfinished, run);
  const resumed = checkpoint.resume(threadsWithin(cores));
  const world = resumed?.world ?? factory.worldOf(run, cores);
  const observer = new Observer(factory.plan, resumed?.seen);
  const edits = factory.editsOf(run);
  const lastTick = lastTickOf(factory.plan);
  const observeAndChange = (): void => {
    observer.look(world);
    const params = edits.get(world.setup.tick);
    if (params && checkpoint.simulation) checkpoint.simulation.editor.setParams(params);
    else if (params) applyParams(world, params);
  };
  try {
    if (worlds !== null) checkpoint.record(world);
    if (!resumed) observeAndChange();
    // A world that is kept needs snapshots close together, to be rewound.
    const leastWaitMs = worlds === null ? CHECKPOINT_MS : COMMIT_INTERVAL_MS;
    let saveAt = performance.now() + leastWaitMs;
    let reportAt = 0;
    while (world.setup.tick < lastTick && !world.obstacle?.() && !observer.isStopped(world)) {
      const now = performance.now();
      const mustStop = context.mustStop();
      if (now >= reportAt) {
        context.onTick(world.setup.tick);
        reportAt = now + REPORT_MS;
      }
      if (mustStop || now >= saveAt) {
        checkpoint.save(world, observer.seen);
        if (mustStop) return null;
        saveAt = performance.now() + Math.max(leastWaitMs, RUNNING_PER_CHECKPOINT * (performance.now() - now));
      }
      (checkpoint.simulation ?? world).step();
      observeAndChange();
    }
    const { tick } = world.setup;
    // A run that its plan stopped is complete, so its measures cover the ticks that it had.
    const isComplete = tick >= lastTick || observer.isStopped(world);
    const measuredTo = isComplete ? lastTick : tick;
    const { uncorrected, series } = observer.seen;
    const result: RunResult = {
      run,
      tick,
      digest: digestOf(world),
      outcomes: [...observer.rowOf(readingsOf(world)), ...observer.measuresAt(measuredTo)],
      uncorrected: uncorrected && observer.measuresAt(measuredTo, uncorrected),
      series,
      obstacle: (!isComplete && world.obstacle?.()) || undefined,
    };
    if (worlds !== null) checkpoint.keepAs(worldFileOf(worlds, run), world, observer.seen);
    checkpoint.discard();
    return result;
  } finally {
    checkpoint.close();
    world.dispose();
  }
}
