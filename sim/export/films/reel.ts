// The world behind a film.

import type { World } from '../../core/world.ts';
import { ALL_EDITS, type Position } from '../../history/branch-path.ts';
import { type Replay, replayTo } from '../../history/replay.ts';
import { WorldFile } from '../../history/world-file.ts';
import type { Area } from '../../pictures/messages.ts';
import { extentOf, FRAME, planShot, type Shot, unionOf } from '../../pictures/shot.ts';
import type { FilmPlan } from './plan.ts';

/** A frame shows its tick with all the edits that were made at it. */
export const momentOf = ({ branch }: FilmPlan, tick: number): Position => ({ branch, tick, edits: ALL_EDITS });

/** Closes the file again at once: a long reading would keep a live run from folding its log, or from being removed. */
export const loadAt = (plan: FilmPlan, tick: number, onDamage: (notice: string) => void = () => undefined): Replay =>
  WorldFile.read(plan.source, (file) => replayTo(file, momentOf(plan, tick), plan.threads, onDamage));

/** All frames have one size. Where the grid can grow, that takes in the grids of the first frame and of the last. */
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
