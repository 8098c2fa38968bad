// Loading, returning, recovering and checking are one operation: take a snapshot, and run on with the stored edits.
import { DamageError } from '../core/errors.ts';
import type { Params } from '../core/params.ts';
import type { Threads } from '../core/setup.ts';
import type { World } from '../core/world.ts';
import { applyEdit, type StampedEdit } from './edits.ts';
import { ALL_EDITS, isNoLaterThan, isOnLine, type Position } from './line.ts';
import { loadSnapshot } from './snapshots.ts';
import type { Snapshot, WorldFile } from './world-file.ts';

/** A world on its way along a line of history. */
export class Replay {
  constructor(
    readonly world: World,
    /** All the edits of the line, those still to come included. */
    public script: StampedEdit[] = [],
    /** How many of them have been made. */
    public edits: number = 0,
  ) {}

  /** Makes the edits that are stamped with this tick, up to the given number. */
  catchUp(lastEdit: number = ALL_EDITS): void {
    while (this.edits < lastEdit && this.script[this.edits]?.tick <= this.world.setup.tick) {
      applyEdit(this.world, this.script[this.edits++].edit);
    }
  }

  runTo({ tick, edits }: Position): void {
    while (this.world.setup.tick < tick) {
      this.catchUp();
      this.world.step();
    }
    this.catchUp(edits);
  }
}

const noSnapshot = ({ path }: WorldFile): DamageError =>
  new DamageError(`${path} is damaged: it has no snapshot to start from.`);

export const snapshotsOnLine = (file: WorldFile, branch: number): Snapshot[] => {
  const line = file.lineOf(branch);
  return file.snapshots().filter((snapshot) => isOnLine(line, snapshot));
};

/** Starts from the latest snapshot that is whole. `onDamage` hears of each that is not. */
export function replayTo(
  file: WorldFile,
  target: Position,
  threads: Threads,
  onDamage: (notice: string) => void,
): Replay {
  const line = file.lineOf(target.branch);
  const script = file.edits(line);
  // A tick that never was could be hours of replay away.
  if (file.generationsAt(line, [target.tick]).length === 0) {
    throw new DamageError(`${file.path} is damaged: it has no record of tick ${target.tick}.`);
  }
  const faults: DamageError[] = [];
  for (const snapshot of snapshotsOnLine(file, target.branch).reverse()) {
    if (!isNoLaterThan(snapshot, target)) continue;
    if (snapshot.edits > script.length)
      throw new DamageError(`${file.path} is damaged: some of its edits are missing.`);
    try {
      const replay = new Replay(loadSnapshot(file, snapshot, threads), script, snapshot.edits);
      if (faults.length > 0)
        onDamage(`${faults[0].message} The world was replayed from tick ${snapshot.tick} instead.`);
      replay.runTo(target);
      return replay;
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      faults.push(error);
    }
  }
  throw faults[0] ?? noSnapshot(file);
}

/** The parameters at the end of a branch, found without loading its world. */
export function lastParams(file: WorldFile, branch: number): Params {
  const snapshot = snapshotsOnLine(file, branch).at(-1);
  if (!snapshot) throw noSnapshot(file);
  const later = file.edits(file.lineOf(branch)).slice(snapshot.edits);
  return Object.assign(
    {},
    file.paramsOf(snapshot.id),
    ...later.map(({ edit }) => edit.type === 'params' && edit.params),
  );
}
