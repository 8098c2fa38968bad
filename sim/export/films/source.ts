// Loads the world that a film shows, and works out the size of its frames.

import type { World } from '../../core/world.ts';
import { ALL_EDITS, type Position } from '../../history/branch-path.ts';
import { type Replay, replayTo } from '../../history/replay.ts';
import { WorldFile } from '../../history/world-file.ts';
import type { Area } from '../../pictures/messages.ts';
import { extentOf, FRAME, planShot, type Shot, unionOf } from '../../pictures/shot.ts';
import type { FilmPlan } from './plan.ts';

/** A frame shows its tick with all the edits that were made at it. */
export const momentOf = ({ branch }: FilmPlan, tick: number): Position => ({ branch, tick, edits: ALL_EDITS });

/** Closes the file at once: a long read would keep a live run from checkpointing its WAL, or from being deleted. */
export const loadAt = (plan: FilmPlan, tick: number, onDamage: (notice: string) => void = () => undefined): Replay =>
  WorldFile.read(plan.source, (file) => replayTo(file, momentOf(plan, tick), plan.threads, onDamage));

/** All frames have one size. If the grid can grow, that size covers the grids of the first and the last frame. */
export function shotFor(plan: FilmPlan, loaded: World): Shot {
  const extentAt = (tick: number): Area => {
    if (!loaded.origin || plan.origin || tick === loaded.setup.tick) return extentOf(loaded);
    const { world } = loadAt(plan, tick);
    const extent = extentOf(world);
    world.dispose();
    return extent;
  };
  return planShot(loaded.kind, unionOf(extentAt(plan.from), extentAt(plan.to)), plan, FRAME);
}
