// Loads the world of another moment a tick at a time, so that the progress can be shown and the work cancelled.
import { type Steps, withShares } from '../core/steps.ts';
import { CELLS_PER_PART } from '../core/world.ts';
import { ALL_EDITS, type Position } from './branch-path.ts';
import { LiveBranch } from './live-branch.ts';
import type { Recording } from './recorder.ts';
import { type Replay, startReplay, startReplayInSteps } from './replay.ts';
import { type Followed, followBack, pickUp } from './tracking.ts';

/** It yields the share done, from 0 to 1. */
export type Seek<Result = void> = Steps<Result>;

interface LoadOptions extends Recording {
  readonly threads: number;
  readonly isStepBack?: boolean;
  /** The creature to go on following. */
  readonly followed?: Followed;
  onDamage(notice: string): void;
}

/** A step back leaves a snapshot this many ticks before its target, if the replay up to there took this long. */
const STEP_BACK_TICKS = 32;
const STEP_BACK_MS = 100;
/** An undo leaves one this many edits before its target, if at least as many were replayed to get there. */
const STEP_BACK_EDITS = 64;

/** A target past the end of its branch is reached by running on, which is recorded. `scaled` maps the shares. */
export function* loadAt(target: Position, options: LoadOptions, scaled: (share: number) => number): Seek<LiveBranch> {
  const { history, recorder, threads, onDamage, isStepBack, followed } = options;
  const { lastTick } = history.branch(target.branch);
  const stored = { ...target, tick: Math.min(target.tick, lastTick) };
  const isOnTheWay = followed && followed.tick <= stored.tick;
  const start = isOnTheWay ? { ...stored, tick: followed.tick } : stored;
  const loading = startReplayInSteps(history, start, threads, onDamage);
  const live = new LiveBranch(yield* withShares(loading, () => scaled(0)), target.branch, lastTick);
  const { world, replay, schedule } = live;
  const first = world.setup.tick;
  const share = (): number => scaled((world.setup.tick - first) / Math.max(1, target.tick - first));
  const snapshot = (): Steps => withShares(live.snapshotInSteps(recorder), share);
  let hasArrived = false;
  let resumedAt = performance.now();
  function* timed(ticks: Generator<void>): Seek {
    for (const _ of ticks) {
      schedule.runningMs += performance.now() - resumedAt;
      const isJustBefore = !replay.isMidTick && world.setup.tick === target.tick - STEP_BACK_TICKS;
      if (isStepBack && isJustBefore && schedule.runningMs > STEP_BACK_MS) yield* snapshot();
      yield share();
      resumedAt = performance.now();
    }
  }
  try {
    if (isOnTheWay) yield* timed(pickUp(replay, followed, stored.edits));
    const earlierEdit = isStepBack && replay.editList.get(target.edits - STEP_BACK_EDITS);
    if (earlierEdit && earlierEdit.number - replay.edits > STEP_BACK_EDITS) {
      for (const _ of replay.stepsTo({ tick: earlierEdit.tick, edits: earlierEdit.number })) yield share();
      yield* snapshot();
      resumedAt = performance.now();
    }
    yield* timed(replay.stepsTo(stored, CELLS_PER_PART));
    while (world.setup.tick < target.tick && !world.obstacle?.()) {
      yield* withShares(live.stepInParts(recorder, CELLS_PER_PART), share);
      if (schedule.isDue) yield* snapshot();
      yield share();
    }
    if (followed && followed.tick > world.setup.tick) {
      const moment = { branch: followed.branch, tick: world.setup.tick, edits: ALL_EDITS };
      const startCopy = (): Replay => startReplay(history, moment, threads, () => undefined);
      for (const _ of followBack(world, target.branch, followed, startCopy)) yield share();
    }
    hasArrived = true;
    return live;
  } finally {
    if (!hasArrived) world.dispose();
  }
}
