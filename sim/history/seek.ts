// The way to another moment, a tick at a time, so that it can be watched and given up.
import type { Position } from './branch-path.ts';
import { LiveBranch } from './live-branch.ts';
import type { Recorder } from './recorder.ts';
import { startReplay } from './replay.ts';
import type { WorldFile } from './world-file.ts';

/** It yields how far it has come, from 0 to 1. */
export type Journey<Result> = Generator<number, Result>;

export interface Trip {
  readonly history: WorldFile;
  readonly recorder: Recorder | null;
  readonly threads: number;
  readonly isStepBack?: boolean;
  onDamage(notice: string): void;
}

/** A step back leaves a snapshot this many ticks before its target, if the way there took this long. */
const FOOTHOLD_TICKS = 32;
const FOOTHOLD_MS = 100;
/** An undo leaves one this many edits before its target, if the way there has as many again. */
const FOOTHOLD_EDITS = 64;

/** A target past the end of its branch is reached by running on, which is recorded. */
export function* seekTo(target: Position, trip: Trip, scaled: (share: number) => number): Journey<LiveBranch> {
  const { history, recorder, threads, onDamage, isStepBack } = trip;
  const { lastTick } = history.branch(target.branch);
  const stored = { ...target, tick: Math.min(target.tick, lastTick) };
  const runner = new LiveBranch(startReplay(history, stored, threads, onDamage), target.branch, lastTick);
  const { world, replay } = runner;
  const first = world.setup.tick;
  const share = (): number => scaled((world.setup.tick - first) / (target.tick - first));
  let hasArrived = false;
  let resumedAt = performance.now();
  try {
    const foothold = isStepBack && replay.editList.get(target.edits - FOOTHOLD_EDITS);
    if (foothold && foothold.number - replay.edits > FOOTHOLD_EDITS) {
      for (const _ of replay.stepsTo({ tick: foothold.tick, edits: foothold.number })) yield share();
      runner.snapshot(recorder);
      resumedAt = performance.now();
    }
    for (const _ of replay.stepsTo(stored)) {
      runner.runningMs += performance.now() - resumedAt;
      if (isStepBack && world.setup.tick === target.tick - FOOTHOLD_TICKS && runner.runningMs > FOOTHOLD_MS)
        runner.snapshot(recorder);
      yield share();
      resumedAt = performance.now();
    }
    while (world.setup.tick < target.tick && !world.obstacle?.()) {
      runner.step(recorder);
      if (runner.isSnapshotDue) runner.snapshot(recorder);
      yield share();
    }
    hasArrived = true;
    return runner;
  } finally {
    if (!hasArrived) world.dispose();
  }
}
