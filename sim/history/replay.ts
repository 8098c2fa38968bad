// Loading, returning, recovering and checking are one operation: take a snapshot, and run on with the stored edits.

import { DamageError } from '../core/errors.ts';
import type { Threads } from '../core/setup.ts';
import { finish, type Steps, withShares } from '../core/steps.ts';
import { CELLS_PER_PART, partsOfTick, type World } from '../core/world.ts';
import { ALL_EDITS, isNoLaterThan, isOnPath, type Position } from './branch-path.ts';
import { EditList } from './edit-list.ts';
import { applyEdit } from './edits.ts';
import { loadSnapshotInSteps } from './snapshots.ts';
import type { Snapshot, WorldFile } from './world-file.ts';

/** A world, with the edits that take it along a branch path. */
export class Replay {
  /** Called after each tick of `stepsTo`, before that tick's edits. */
  afterTick: ((world: World) => void) | null = null;
  isMidTick = false;

  constructor(
    readonly world: World,
    /** All the edits of the path, those still to come included. */
    public editList: EditList = new EditList(),
    /** How many of them have been made. */
    public edits: number = 0,
  ) {}

  /** Makes the edits that are stamped with this tick, up to the given number. */
  catchUp(lastEdit: number = ALL_EDITS): void {
    while (this.edits < lastEdit) {
      const next = this.editList.get(this.edits + 1);
      if (!next || next.tick > this.world.setup.tick) return;
      this.edits++;
      applyEdit(this.world, next.edit);
    }
  }

  /** Yields after each tick, and in a world of more than so many cells also within it. */
  *stepsTo({ tick, edits }: Omit<Position, 'branch'>, cells: number = Number.POSITIVE_INFINITY): Generator<void> {
    while (this.world.setup.tick < tick) {
      this.catchUp();
      this.isMidTick = true;
      yield* partsOfTick(this.world, cells);
      this.isMidTick = false;
      this.afterTick?.(this.world);
      yield;
    }
    this.catchUp(edits);
  }

  /** The same way, in steps that are short in any world. */
  partsTo(target: Omit<Position, 'branch'>): Steps {
    const first = this.world.setup.tick;
    const share = (): number => (this.world.setup.tick - first) / (target.tick - first);
    return withShares(this.stepsTo(target, CELLS_PER_PART), share);
  }

  runTo(target: Omit<Position, 'branch'>): void {
    finish(this.stepsTo(target));
  }
}

export const noSnapshot = ({ path }: WorldFile): DamageError =>
  new DamageError(`${path} is damaged: it has no snapshot to start from.`);

export const snapshotsOnPath = (file: WorldFile, branch: number): Snapshot[] => {
  const path = file.branchPath(branch);
  return file.snapshots().filter((snapshot) => isOnPath(path, snapshot));
};

/** Compares the statistics at the target with the stored ones. That finds damage that no checksum covers, such as a wrong fork tick. */
function statisticsCheck(file: WorldFile, target: Position, onDamage: (notice: string) => void): Replay['afterTick'] {
  const [stored] = file.generationsAt(file.branchPath(target.branch), [target.tick]);
  if (!stored) return null;
  return (world) => {
    if (world.setup.tick !== target.tick) return;
    const stats = world.stats();
    if (world.kind.stats.every(({ name }, index) => stats[name] === (stored[index + 1] ?? stats[name]))) return;
    onDamage(
      `${file.path} seems damaged: its replay does not give the statistics stored for tick ${target.tick}, so this ` +
        'may not be the world that was run. Its snapshots are checked on their own, and can be trusted.',
    );
  };
}

/** Loads the latest snapshot before `target` that is undamaged. `onDamage` is called if a later one was damaged. */
export function* startReplayInSteps(
  file: WorldFile,
  target: Position,
  threads: Threads,
  onDamage: (notice: string) => void,
): Steps<Replay> {
  const path = file.branchPath(target.branch);
  const editList = file.editList(path);
  // Checked first, since a damaged last tick could cause hours of replay.
  const lastTick = Math.max(target.tick, file.branch(target.branch).lastTick);
  if (file.generationsAt(path, [lastTick]).length === 0) {
    throw new DamageError(`${file.path} is damaged: it has no record of tick ${lastTick}.`);
  }
  if (file.overrunsItsEnd(target.branch)) {
    throw new DamageError(`${file.path} is damaged: it has records from after its last tick.`);
  }
  const faults: DamageError[] = [];
  for (const snapshot of snapshotsOnPath(file, target.branch).reverse()) {
    if (!isNoLaterThan(snapshot, target)) continue;
    if (snapshot.edits > editList.length)
      throw new DamageError(`${file.path} is damaged: some of its edits are missing.`);
    try {
      const replay = new Replay(yield* loadSnapshotInSteps(file, snapshot, threads), editList, snapshot.edits);
      replay.afterTick = statisticsCheck(file, target, onDamage);
      if (faults.length > 0)
        onDamage(`${faults[0].message} The world was replayed from tick ${snapshot.tick} instead.`);
      return replay;
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      // One that was thinned out between two steps is not damaged.
      if (file.snapshots().some(({ id }) => id === snapshot.id)) faults.push(error);
    }
  }
  throw faults[0] ?? noSnapshot(file);
}

export const startReplay = (...args: Parameters<typeof startReplayInSteps>): Replay =>
  finish(startReplayInSteps(...args));

export function replayTo(
  file: WorldFile,
  target: Position,
  threads: Threads,
  onDamage: (notice: string) => void,
): Replay {
  const replay = startReplay(file, target, threads, onDamage);
  replay.runTo(target);
  return replay;
}
